package dev.warptable.battle.card;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Rulebook;
import dev.warptable.battle.rules.hook.Quantity;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The sums over an army's models that decide how long a command can take, and how large its step can be.
 *
 * @param profiles of weapons, ranged and melee
 * @param hits the most that all its ranged weapons could score in one volley
 * @param attacks the most that all its models could make in one fight
 * @param clauses of its models' special rules
 * @param auras those of the clauses that reach beyond the units of an action
 */
public record ArmyTotals(long powers, long profiles, long hits, long attacks, long clauses, long auras) {
    private static final int MODELS_UNDER_A_TEMPLATE = 20;

    /** Adds up the army, with all that the pack gives its models. */
    public static ArmyTotals of(Rulebook rulebook, Army army) {
        return of(new CardBuilder(rulebook, 0).units(0, army));
    }

    static ArmyTotals of(List<UnitCard> units) {
        return new ArmyTotals(
                sum(units, model -> model.powers().size()),
                sum(units, ArmyTotals::profiles),
                sum(units, ArmyTotals::hits),
                sum(units, ArmyTotals::attacks),
                sum(units, model -> model.rules().clauses().count()),
                sum(
                        units,
                        model -> model.rules()
                                .clauses()
                                .filter(clause -> clause.reach().isAura())
                                .count()));
    }

    /** Throws IllegalArgumentException, naming the limit, if the army is too large to enter a new match. */
    public void requireWithinLimits() {
        require(powers, ArmyLimits.POWERS_IN_ARMY, "powers and reactions");
        require(profiles, ArmyLimits.PROFILES_IN_ARMY, "weapon profiles");
        require(hits, ArmyLimits.DICE_IN_ARMY, "possible hits in one volley");
        require(attacks, ArmyLimits.DICE_IN_ARMY, "melee attacks");
        require(clauses, ArmyLimits.CLAUSES_IN_ARMY, "effects of special rules");
        require(auras, ArmyLimits.AURAS_IN_ARMY, "effects that reach other units");
    }

    private static void require(long total, int limit, String what) {
        if (total > limit) {
            throw new IllegalArgumentException(
                    "its models have " + total + " " + what + " between them, more than the limit of " + limit);
        }
    }

    private static long sum(List<UnitCard> units, ToLongFunction<ModelCard> part) {
        return units.stream()
                .flatMap(unit -> unit.models().stream())
                .mapToLong(part)
                .sum();
    }

    private static long profiles(ModelCard model) {
        return model.sheet().weapons().stream()
                .mapToLong(weapon -> weapon.ranged().size() + weapon.melee().size())
                .sum();
    }

    private static long hits(ModelCard model) {
        return model.guns().stream()
                .mapToLong(gun ->
                        gun.modes().stream().mapToLong(ArmyTotals::hits).max().orElse(0))
                .sum();
    }

    private static long hits(RangedMode mode) {
        int blast = mode.rules().most(Quantity.BLAST_SIZE);
        int covered = mode.profile().template() ? MODELS_UNDER_A_TEMPLATE : Math.max(1, blast * blast);
        return (long) mode.profile().firepower().max() * Math.min(covered, ArmyLimits.MODELS);
    }

    private static long attacks(ModelCard model) {
        return model.meleeWeapons().stream()
                .map(meleeWeapon -> meleeWeapon.mode().attacks())
                .mapToLong(modifier -> model.base(Stat.A) * (long) modifier.times()
                        + modifier.plus().max())
                .max()
                .orElse(0);
    }
}
