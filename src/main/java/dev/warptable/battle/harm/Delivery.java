package dev.warptable.battle.harm;

import dev.warptable.battle.geometry.Facing;
import java.util.List;

/**
 * How some hits arrive.
 *
 * @param facing where they strike a vehicle
 * @param spared models that cannot take the wounds
 * @param attack the shooting attack whose casualties wait for its last step, or zero
 * @param deferred the slain stay on the table until casualties are next removed
 */
public record Delivery(Facing facing, List<Integer> spared, int attack, boolean deferred) {
    /** Hits whose casualties are removed at once. */
    public static Delivery at(Facing facing) {
        return new Delivery(facing, List.of(), 0, false);
    }
}
