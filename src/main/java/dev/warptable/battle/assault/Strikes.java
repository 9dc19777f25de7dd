package dev.warptable.battle.assault;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.pack.MeleeTable;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Clash;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The attacks of one initiative step, or of one duellist, gathered into groups and rolled. */
final class Strikes {
    private record Group(
            UnitCard unit,
            UnitCard target,
            EffectiveMeleeWeapon effective,
            int skill,
            boolean hates,
            boolean paragon,
            int aflame) {}

    private final Melee melee;
    private final Battle battle;
    private final int initiative;
    private final Map<List<Object>, Group> groups = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> attacks = new HashMap<>();

    Strikes(Melee melee, int initiative) {
        this.melee = melee;
        this.battle = melee.battle();
        this.initiative = initiative;
    }

    void add(Strike strike, UnitCard target, int extraAttacks) {
        ModelCard model = battle.lineup().model(strike.getModel());
        MeleeMode mode = battle.lineup().meleeMode(strike.getWeapon());
        EffectiveMeleeWeapon effective = EffectiveMeleeWeapon.of(battle, model, mode, strike.getEmpowered());
        int count = EffectiveMeleeWeapon.attacks(battle, model, mode, strike.getEmpowered());
        Group group = new Group(
                battle.unitOf(model),
                target,
                effective,
                CurrentStats.of(battle, model, Stat.WS).value(),
                hates(model, effective),
                model.is(ModelType.PARAGON),
                Math.max(
                        effective.rules().x(Rule.AFLAME),
                        CurrentStats.rules(battle, model).x(Rule.AFLAME)));
        List<Object> key = List.of(
                group.unit(),
                target,
                mode.number(),
                effective.strength(),
                effective.ap(),
                effective.damage(),
                effective.rules().on(Rule.CRITICAL_HIT),
                group.skill(),
                group.hates(),
                group.paragon());
        if (count > 0) {
            groups.putIfAbsent(key, group);
            attacks.merge(key, count + extraAttacks, Integer::sum);
        }
    }

    private boolean hates(ModelCard model, EffectiveMeleeWeapon effective) {
        return effective.rules().variants(Rule.HATRED).stream()
                .anyMatch(hatred -> Names.same(hatred.argument(), "Everything")
                        || melee.models(Battle.enemyOf(model.seat())).stream()
                                .anyMatch(enemy -> enemy.answersTo(hatred.argument())));
    }

    /** In a duel the slain are removed at once; otherwise they stay until the step ends, and strike back. */
    void roll(Function<UnitCard, List<Integer>> spared, boolean duel) {
        groups.forEach((key, group) -> roll(group, attacks.getOrDefault(key, 0), spared.apply(group.target()), duel));
    }

    private void roll(Group group, int count, List<Integer> spared, boolean duel) {
        UnitCard target = group.target();
        SpecialRules rules = group.effective().rules();
        List<ModelCard> defenders = battle.standing(target).stream()
                .filter(model -> !spared.contains(model.id()))
                .toList();
        int defence = target.vehicle()
                ? 1
                : Math.max(
                        1,
                        CurrentStats.of(battle, CurrentStats.majority(defenders, Stat.WS), Stat.WS)
                                .value());
        MeleeTable table =
                Objects.requireNonNull(battle.lineup().content().pack().meleeHits());
        Roll.Builder roll = Rolls.start(group.unit().seat(), table.target(group.skill(), defence));
        boolean reroll = battle.effects().reroll(group.unit(), Reroll.REROLL_HITS);
        int precise =
                group.paragon() ? 1 : rules.has(Rule.REAPING_BLOW) ? SpecialRules.NEVER : rules.on(Rule.PRECISION);
        List<Hit> hits = new ArrayList<>();
        boolean shocked = false;
        for (int i = 0; i < count; i++) {
            int face = Rolls.add(battle, roll, reroll);
            if (Rolls.passes(face, roll.getTarget())) {
                hits.add(new Hit(face >= rules.on(Rule.CRITICAL_HIT), face >= rules.on(Rule.RENDING), face >= precise));
            }
            shocked |= face >= Hit.SHOCKS_ON;
        }
        if (shocked) {
            Wounding.shock(battle, target, rules);
        }
        HitsRolled.Builder event = HitsRolled.newBuilder()
                .setWeapon(group.effective().mode().name())
                .setShots(count)
                .setHits(hits.size())
                .setStriker(group.unit().id())
                .setInitiative(initiative);
        battle.emit(BattleEvent.newBuilder().setHits(event), List.of(roll.build()));
        HitProfile.Delivery delivery = new HitProfile.Delivery(
                HitProfile.Medium.MELEE,
                group.unit(),
                null,
                group.effective().mode().profile().psychic(),
                group.hates() ? 1 : 0,
                spared,
                0);
        int wounds = Wounding.strike(
                battle, target, group.effective().hitProfile(group.unit().seat(), delivery), hits, !duel);

        Combat.Builder combat = melee.state().toBuilder();
        if (!combat.getAttackersList().contains(group.unit().id())) {
            combat.addAttackers(group.unit().id());
        }
        if (!hits.isEmpty() && !duel) {
            combat.addClashes(Clash.newBuilder().setUnit(group.unit().id()).setOther(target.id()));
        }
        melee.put(combat.setAflame(
                target.seat(), Math.max(combat.getAflame(target.seat()), wounds > 0 ? group.aflame() : 0)));
    }
}
