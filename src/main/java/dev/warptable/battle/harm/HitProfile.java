package dev.warptable.battle.harm;

import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The Strength, AP, Damage and special rules that a set of hits strikes with.
 *
 * @param seat who rolls to wound
 */
public record HitProfile(
        String source, int seat, int strength, int ap, int damage, SpecialRules rules, Delivery delivery) {
    public enum Medium {
        /** Cover and Shrouded apply. */
        SHOT,
        /** Overwatch, against which they do not. */
        POINT_BLANK,
        MELEE,
        OTHER
    }

    /**
     * How the hits arrive.
     *
     * @param by the unit that made them
     * @param from where they come from, which picks a vehicle's facing; the front if null, and the rear in melee
     * @param bonus added to each wound roll
     * @param spared models that cannot take the wounds
     * @param attack the shooting attack whose casualties wait for its last step, or zero
     */
    public record Delivery(
            Medium medium,
            @Nullable UnitCard by,
            @Nullable Coordinate from,
            boolean psychic,
            int bonus,
            List<Integer> spared,
            int attack) {
        public static Delivery plain(@Nullable Coordinate from, boolean psychic) {
            return new Delivery(Medium.OTHER, null, from, psychic, 0, List.of(), 0);
        }
    }

    /** Returns a profile of Damage 1, with no AP and no special rules. */
    public static HitProfile plain(String source, int seat, int strength, Delivery delivery) {
        return new HitProfile(source, seat, strength, 0, 1, SpecialRules.NONE, delivery);
    }
}
