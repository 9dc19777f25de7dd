package dev.warptable.battle.harm;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.SpecialRules;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.battle.WoundsRolled;
import dev.warptable.proto.table.Roll;
import java.util.List;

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
    public static int strike(Battle battle, UnitCard unit, Blow blow, List<Hit> hits, boolean deferred) {
        List<ModelCard> models = battle.standing(unit);
        if (hits.isEmpty() || models.isEmpty() || !battle.onTable(unit)) {
            return 0;
        }
        boolean vehicle = unit.vehicle();
        int toughness = vehicle ? 0 : majorityToughness(battle, models);
        int glancesOn = models.get(0).base(Stat.FRONT) - blow.strength();
        int target =
                vehicle ? glancesOn + (blow.rules().has(Rule.ARMOURBANE) ? 0 : 1) : targetFor(unit, blow, toughness);
        Roll.Builder roll = Rolls.start(blow.seat(), target);
        Damage.Builder ordinary = pool(unit, blow, deferred);
        Damage.Builder precise = null;
        int wounds = 0;
        int glances = 0;
        for (Hit hit : hits) {
            boolean automatic = hit.woundsAutomatically() || (!vehicle && toughness == 0);
            int face = automatic ? Rolls.D6 : Rolls.add(battle, roll);
            if (vehicle ? face >= target : automatic || Rolls.passes(face, target)) {
                wounds++;
                if (hit.precise() && precise == null) {
                    precise = pool(unit, blow, deferred).setPrecision(true);
                }
                (hit.precise() && precise != null ? precise : ordinary).addWounds(wound(blow, hit, face));
            } else if (vehicle && face == glancesOn) {
                glances++;
            }
        }
        WoundsRolled.Builder event = WoundsRolled.newBuilder()
                .setUnit(unit.id())
                .setSource(blow.source())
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
        if (precise != null) {
            Allocation.call(battle, precise);
        }
        if (ordinary.getWoundsCount() + glances > 0) {
            Allocation.call(battle, ordinary);
        }
        return wounds;
    }

    private static int targetFor(UnitCard unit, Blow blow, int toughness) {
        int poisoned = blow.rules().on(Rule.POISONED);
        if (unit.contains(ModelType.WALKER) || unit.contains(ModelType.AUTOMATA)) {
            poisoned = Math.max(Rolls.D6, poisoned);
        }
        return Math.min(poisoned, target(blow.strength(), toughness));
    }

    private static Damage.Builder pool(UnitCard unit, Blow blow, boolean deferred) {
        return Damage.newBuilder()
                .setUnit(unit.id())
                .setSource(blow.source())
                .setShooting(blow.shooting())
                .setDeflagrate(blow.rules().x(Rule.DEFLAGRATE))
                .setDeferred(deferred);
    }

    private static Wound wound(Blow blow, Hit hit, int face) {
        boolean breaches = face >= blow.rules().on(Rule.BREACHING) && (blow.ap() == 0 || blow.ap() > BREACHING_AP);
        int extra = (hit.critical() ? 1 : 0) + (face >= blow.rules().on(Rule.SHRED) ? 1 : 0);
        return Wound.newBuilder()
                .setArmourPenetration(breaches ? BREACHING_AP : blow.ap())
                .setDamage(blow.damage() + extra)
                .build();
    }

    /** The commonest value; of two as common, the higher. */
    private static int majorityToughness(Battle battle, List<ModelCard> models) {
        ModelCard majority = models.get(0);
        int most = 0;
        for (ModelCard model : models) {
            int toughness = model.base(Stat.T);
            if (most == 0 || toughness != majority.base(Stat.T)) {
                int count = 0;
                for (ModelCard other : models) {
                    count += other.base(Stat.T) == toughness ? 1 : 0;
                }
                if (count > most || (count == most && toughness > majority.base(Stat.T))) {
                    majority = model;
                    most = count;
                }
            }
        }
        return Ratings.of(battle, majority, Stat.T).value();
    }
}
