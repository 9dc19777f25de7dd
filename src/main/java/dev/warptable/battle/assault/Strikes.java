package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.rules.AttackLikeness;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Clash;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.Strike;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The attacks of one initiative step, or of one duellist, gathered into groups and rolled. */
final class Strikes {
    /** Attacks that are rolled together, with the weapon of the model that joined them last. */
    private record Group(EffectiveMeleeWeapon weapon, int skill, int strength, int attacks) {
        UnitCard unit() {
            return Objects.requireNonNull(weapon.context().self().unit());
        }

        UnitCard target() {
            return Objects.requireNonNull(weapon.context().other().unit());
        }

        boolean isLike(Group other) {
            return unit() == other.unit()
                    && target() == other.target()
                    && weapon.mode().number() == other.weapon.mode().number()
                    && skill == other.skill
                    && strength == other.strength
                    && AttackLikeness.areAlike(weapon.context(), other.weapon.context());
        }
    }

    private final Melee melee;
    private final Battle battle;
    private final int initiative;
    private final List<Group> groups = new ArrayList<>();

    Strikes(Melee melee, int initiative) {
        this.melee = melee;
        this.battle = melee.battle();
        this.initiative = initiative;
    }

    /** The context is of the striker, against its target. */
    void add(Strike strike, RuleContext context, int extraAttacks) {
        EffectiveMeleeWeapon weapon =
                new EffectiveMeleeWeapon(context, battle.lineup().meleeMode(strike.getWeapon()));
        int count = weapon.attacks();
        if (count == 0) {
            return;
        }
        Group own = new Group(weapon, weapon.skill(), weapon.hitProfile().strength(), count + extraAttacks);
        for (int i = 0; i < groups.size(); i++) {
            if (groups.get(i).isLike(own)) {
                groups.set(i, new Group(weapon, own.skill, own.strength, groups.get(i).attacks + own.attacks));
                return;
            }
        }
        groups.add(own);
    }

    /** In a duel the slain are removed at once; otherwise they stay until the step ends, and strike back. */
    void roll(Function<UnitCard, List<Integer>> spared, boolean duel) {
        groups.forEach(group -> roll(group, spared.apply(group.target()), duel));
    }

    private void roll(Group group, List<Integer> spared, boolean duel) {
        UnitCard target = group.target();
        List<ModelCard> defenders = battle.standing(target).stream()
                .filter(model -> !spared.contains(model.id()))
                .toList();
        HitsRolled.Builder event = HitsRolled.newBuilder()
                .setWeapon(group.weapon.mode().name())
                .setShots(group.attacks)
                .setStriker(group.unit().id())
                .setInitiative(initiative);
        List<Hit> hits = group.weapon.hitTest(defenders).roll(event, false, !duel, face -> {});
        Wounding.strike(target, group.weapon.hitProfile(), hits, new Delivery(Facing.REAR, spared, 0, !duel));
        Combat.Builder combat = melee.state().toBuilder();
        if (!combat.getAttackersList().contains(group.unit().id())) {
            combat.addAttackers(group.unit().id());
        }
        if (!hits.isEmpty() && !duel) {
            combat.addClashes(Clash.newBuilder().setUnit(group.unit().id()).setOther(target.id()));
        }
        melee.put(combat);
    }
}
