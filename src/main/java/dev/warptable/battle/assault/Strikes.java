package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.StatChanges;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.rules.AttackLikeness;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Clash;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.table.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** The attacks of one initiative step, or of one duellist, gathered into groups and rolled. */
public final class Strikes {
    /** Attacks that are rolled together, with the strike and the weapon of the model that joined them last. */
    private record Group(
            Strike strike, EffectiveMeleeWeapon weapon, int skill, int strength, ModifiedStat attacks, boolean extra) {
        UnitCard unit() {
            return Objects.requireNonNull(weapon.context().self().unit());
        }

        UnitCard target() {
            return Objects.requireNonNull(weapon.context().other().unit());
        }

        boolean isLike(Group other) {
            return extra == other.extra
                    && unit() == other.unit()
                    && target() == other.target()
                    && weapon.mode().number() == other.weapon.mode().number()
                    && skill == other.skill
                    && strength == other.strength
                    && AttackLikeness.areAlike(weapon.context(), other.weapon.context());
        }
    }

    private final Melee melee;
    private final Battle battle;
    private final List<Group> groups = new ArrayList<>();

    public Strikes(Melee melee) {
        this.melee = melee;
        this.battle = melee.battle();
    }

    /** The context is of the striker, against its target. */
    void add(Strike strike, RuleContext context) {
        add(strike, context, EffectiveMeleeWeapon::rollAttacks);
    }

    private void add(Strike strike, RuleContext context, Function<EffectiveMeleeWeapon, ModifiedStat> number) {
        EffectiveMeleeWeapon weapon =
                new EffectiveMeleeWeapon(context, battle.lineup().meleeMode(strike.getWeapon()));
        ModifiedStat attacks = weapon.canStrike() ? number.apply(weapon) : ModifiedStat.plain(0);
        if (attacks.value() > 0) {
            add(strike, weapon, attacks, false);
        }
    }

    /** Adds one attack that a rule gives, which earns no more of its kind. */
    void addOne(Strike strike, EffectiveMeleeWeapon weapon, String rule) {
        if (weapon.canStrike()) {
            add(strike, weapon, ModifiedStat.plain(0).plus(rule, 1), true);
        }
    }

    private void add(Strike strike, EffectiveMeleeWeapon weapon, ModifiedStat attacks, boolean extra) {
        Group own = new Group(
                strike, weapon, weapon.skill().value(), weapon.hitProfile().strength(), attacks, extra);
        for (int i = 0; i < groups.size(); i++) {
            if (groups.get(i).isLike(own)) {
                groups.set(
                        i,
                        new Group(strike, weapon, own.skill, own.strength, sum(groups.get(i).attacks, attacks), extra));
                return;
            }
        }
        groups.add(own);
    }

    /** The sum has one modifier for each cause. */
    private static ModifiedStat sum(ModifiedStat some, ModifiedStat more) {
        List<Modifier> modifiers = more.modifiers().isEmpty() ? some.modifiers() : new ArrayList<>(some.modifiers());
        for (Modifier added : more.modifiers()) {
            int i = 0;
            while (i < modifiers.size() && !modifiers.get(i).getSource().equals(added.getSource())) {
                i++;
            }
            if (i == modifiers.size()) {
                modifiers.add(added);
            } else {
                int amount = modifiers.get(i).getAmount() + added.getAmount();
                modifiers.set(i, added.toBuilder().setAmount(amount).build());
            }
        }
        return new ModifiedStat(some.base() + more.base(), some.value() + more.value(), modifiers);
    }

    /** The slain are removed at once, or else stay until the step ends, and strike back. */
    void roll(Function<UnitCard, List<Integer>> spared, boolean atOnce) {
        groups.forEach(
                group -> roll(group, new Delivery(Facing.REAR, spared.apply(group.target()), 0, !atOnce), face -> {}));
    }

    /** Rolls one duellist's attacks, tells of each die that is rolled to hit, and returns the number of hits. */
    public int rollInDuel(
            Strike strike,
            RuleContext context,
            Function<EffectiveMeleeWeapon, ModifiedStat> attacks,
            Delivery delivery,
            IntConsumer onFace) {
        add(strike, context, attacks);
        return roll(delivery, onFace);
    }

    private int roll(Delivery delivery, IntConsumer onFace) {
        return groups.stream().mapToInt(group -> roll(group, delivery, onFace)).sum();
    }

    private int roll(Group group, Delivery delivery, IntConsumer onFace) {
        List<Integer> spared = delivery.spared();
        UnitCard target = group.target();
        List<ModelCard> defenders = battle.standing(target).stream()
                .filter(model -> !spared.contains(model.id()))
                .toList();
        ModifiedStat defence = group.weapon.defence(defenders);
        HitsRolled.Builder event = HitsRolled.newBuilder()
                .setWeapon(group.weapon.mode().name())
                .setShots(group.attacks.value())
                .addAllAttackModifiers(group.attacks.modifiers())
                .addAllChanges(StatChanges.of("WS", group.weapon.skill()))
                .addAllChanges(StatChanges.of("S", CurrentStats.of(group.weapon.context(), Stat.S)))
                .addAllChanges(StatChanges.of("target WS", defence))
                .setStriker(group.unit().id())
                .setInitiative(group.strike.getInitiative())
                .addAllInitiativeModifiers(group.strike.getInitiativeModifiersList());
        List<Hit> hits = group.weapon.hitTest(defence).roll(event, false, delivery.deferred(), onFace);
        Wounding.strike(target, group.weapon.hitProfile(), hits, delivery);
        Combat.Builder combat = melee.state().toBuilder();
        if (!combat.getAttackersList().contains(group.unit().id())) {
            combat.addAttackers(group.unit().id());
        }
        if (!hits.isEmpty() && delivery.deferred() && !group.weapon.context().isDuring(Circumstance.CHALLENGE)) {
            combat.addClashes(Clash.newBuilder().setUnit(group.unit().id()).setOther(target.id()));
        }
        melee.put(combat);
        if (!group.extra && HooksInPlay.include(battle, Step.HIT_ROLLS)) {
            Strikes earned = new Strikes(melee);
            ExtraStrikes.afterHits(earned, group.strike, group.weapon.context(), hits.size());
            return hits.size() + earned.roll(delivery, onFace);
        }
        return hits.size();
    }
}
