package dev.warptable.battle.harm;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.battle.WoundsRolled;
import dev.warptable.proto.table.Roll;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** Turns hits on a unit into wounds that wait for allocation. */
public final class Wounding {
    private static final int BREACHING_AP = 2;

    private Wounding() {}

    /** The face that wounds, or {@link SpecialRules#NEVER}. */
    public static int target(int strength, int toughness) {
        int lead = strength - toughness;
        if (strength == 0 || lead <= -4) {
            return SpecialRules.NEVER;
        }
        return lead >= 2 ? 2 : Math.min(6, 4 - lead);
    }

    /**
     * Rolls, and calls the allocation of what got through. With {@code deferred}, the slain stay on the table.
     *
     * @return the number of wounds, before any save
     */
    public static int strike(Battle battle, UnitCard unit, HitProfile hitProfile, List<Hit> hits, boolean deferred) {
        Victims victims = Victims.of(battle, unit, hitProfile.delivery());
        if (hits.isEmpty() || victims.exposed().isEmpty() || !battle.onTable(unit)) {
            return 0;
        }
        boolean vehicle = unit.vehicle();
        int toughness = vehicle ? 0 : victims.toughness(battle);
        int glancesOn =
                vehicle ? armour(battle, victims.exposed().get(0), hitProfile.delivery()) - hitProfile.strength() : 0;
        int target = vehicle
                ? glancesOn + (hitProfile.rules().has(Rule.ARMOURBANE) && !battle.any(unit, Rule.FLARE_SHIELD) ? 0 : 1)
                : targetFor(unit, hitProfile, toughness);
        UnitCard by = hitProfile.delivery().by();
        boolean reroll = by != null && battle.effects().reroll(by, Reroll.REROLL_WOUNDS);
        Roll.Builder roll = Rolls.start(hitProfile.seat(), target);
        Damage.Builder ordinary = victims.pool(hitProfile, deferred, false);
        Damage.Builder precise = null;
        int wounds = 0;
        int glances = 0;
        for (Hit hit : hits) {
            boolean automatic = hit.critical() || (!vehicle && (hit.rending() || toughness == 0));
            int face = automatic ? Rolls.D6 : Rolls.add(battle, roll, reroll);
            if (vehicle ? face >= target : automatic || Rolls.passes(face, target)) {
                wounds++;
                if (hit.precise() && precise == null) {
                    precise = victims.pool(hitProfile, deferred, true);
                }
                (hit.precise() && precise != null ? precise : ordinary)
                        .addWounds(wound(hitProfile, hit, face, vehicle));
            } else if (vehicle && face == glancesOn) {
                glances++;
            }
        }
        WoundsRolled.Builder event = WoundsRolled.newBuilder()
                .setUnit(unit.id())
                .setSource(hitProfile.source())
                .setHits(hits.size())
                .setWounds(wounds)
                .setGlances(glances);
        battle.emit(
                BattleEvent.newBuilder().setWounds(event),
                roll.getDiceCount() == 0 ? List.of() : List.of(roll.build()));
        if (glances > 0) {
            battle.put(
                    unit,
                    battle.state(unit).toBuilder().setGlances(battle.state(unit).getGlances() + glances));
        }
        if (vehicle && by != null && hitProfile.rules().has(Rule.ARMOUR_BREAKER)) {
            Stream.of(precise, ordinary)
                    .filter(Objects::nonNull)
                    .forEach(pool -> breakArmour(battle, by, hitProfile, pool));
        }
        if (precise != null) {
            battle.inflict(precise);
        }
        if (ordinary.getWoundsCount() + glances > 0) {
            battle.inflict(ordinary);
        }
        return wounds;
    }

    private static void breakArmour(Battle battle, UnitCard by, HitProfile hitProfile, Damage.Builder pool) {
        for (Wound.Builder hit : pool.getWoundsBuilderList()) {
            if (Rolls.test(
                    battle,
                    RollKind.ROLL_KIND_POWER,
                    by,
                    hitProfile.rules().on(Rule.ARMOUR_BREAKER),
                    Rule.ARMOUR_BREAKER.title())) {
                hit.setDamage(hit.getDamage() + 1);
            }
        }
    }

    /** Applies Shock for a hit roll that showed a 5 or 6. The status comes when casualties are removed. */
    public static void shock(Battle battle, UnitCard unit, SpecialRules rules) {
        if (unit.vehicle() || unit.contains(ModelType.WALKER)) {
            for (SpecialRule shock : rules.variants(Rule.SHOCK)) {
                battle.put(unit, battle.state(unit).toBuilder().addPendingStatuses(Statuses.named(shock.argument())));
            }
        }
    }

    private static int armour(Battle battle, ModelCard vehicle, HitProfile.Delivery delivery) {
        Coordinate from = delivery.from();
        Facing facing = delivery.medium() == HitProfile.Medium.MELEE
                ? Facing.REAR
                : from == null ? Facing.FRONT : battle.hull(vehicle).facing(from);
        return vehicle.base(
                facing == Facing.FRONT || vehicle.is(SubType.FLYER)
                        ? Stat.FRONT
                        : facing == Facing.REAR ? Stat.REAR : Stat.SIDE);
    }

    private static int targetFor(UnitCard unit, HitProfile hitProfile, int toughness) {
        int poisoned = hitProfile.rules().on(Rule.POISONED);
        if (unit.contains(ModelType.WALKER) || unit.contains(ModelType.AUTOMATA)) {
            poisoned = Math.max(Rolls.D6, poisoned);
        }
        int needed = target(hitProfile.strength(), toughness);
        return Math.min(
                poisoned,
                needed == SpecialRules.NEVER
                        ? needed
                        : Math.max(2, needed - hitProfile.delivery().bonus()));
    }

    private static Wound wound(HitProfile hitProfile, Hit hit, int face, boolean vehicle) {
        boolean breaches = face >= hitProfile.rules().on(Rule.BREACHING)
                && (hitProfile.ap() == 0 || hitProfile.ap() > BREACHING_AP);
        int extra = (hit.critical() ? 1 : 0)
                + (!vehicle && face >= hitProfile.rules().on(Rule.SHRED) ? 1 : 0);
        return Wound.newBuilder()
                .setArmourPenetration(breaches ? BREACHING_AP : hitProfile.ap())
                .setDamage(hitProfile.damage() + extra)
                .build();
    }
}
