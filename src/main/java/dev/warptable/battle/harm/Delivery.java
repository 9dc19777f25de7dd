package dev.warptable.battle.harm;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.state.Battle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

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

    /** The facing that a vehicle shows to a place. The front, for any other unit and for nowhere. */
    public static Facing facing(Battle battle, UnitCard unit, @Nullable Coordinate from) {
        return from == null || !unit.vehicle() || battle.present(unit).isEmpty()
                ? Facing.FRONT
                : battle.hull(unit.models().get(0)).facing(from);
    }
}
