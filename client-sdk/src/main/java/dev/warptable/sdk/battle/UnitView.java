package dev.warptable.sdk.battle;

import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.table.Point;
import java.util.List;
import java.util.Optional;

/**
 * A unit with its entity id and its models.
 *
 * @param id the unit's entity id, as options name it
 * @param state the unit as the server shows it
 * @param models all of its models, casualties included
 */
public record UnitView(int id, Unit state, List<ModelView> models) {
    /** The unit's name, which is unique within its army. */
    public String name() {
        return state.getName();
    }

    /** The seat that owns the unit. */
    public int seat() {
        return state.getSeat();
    }

    /** The statuses that the unit is under: any of Pinned, Suppressed, Stunned and Routed. */
    public List<Status> statuses() {
        return state.getStatusesList();
    }

    /**
     * Whether the unit is on the table. False in Reserves, in a transport, once destroyed, and for a character who has
     * joined another unit.
     */
    public boolean isOnTable() {
        return state.getLocation() == Location.LOCATION_TABLE;
    }

    /** The unit's models that have wounds left, not counting any character who has joined it. */
    public List<ModelView> livingModels() {
        return models.stream().filter(ModelView::isAlive).toList();
    }

    /** The mean of its models' positions. Empty while it is off the table. */
    public Optional<Point> centre() {
        int x = 0;
        int y = 0;
        int placed = 0;
        for (ModelView model : models) {
            if (model.state().hasPosition()) {
                x += model.state().getPosition().getX();
                y += model.state().getPosition().getY();
                placed++;
            }
        }
        return placed == 0
                ? Optional.empty()
                : Optional.of(
                        Point.newBuilder().setX(x / placed).setY(y / placed).build());
    }
}
