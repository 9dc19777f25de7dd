package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.geometry.Plane;
import dev.warptable.proto.table.Point;
import org.locationtech.jts.geom.Coordinate;

/** A place on the table, in inches. */
record Spot(double x, double y) {
    static Spot of(Point point) {
        return new Spot((double) point.getX() / Plane.INCH, (double) point.getY() / Plane.INCH);
    }

    static Spot of(Coordinate place) {
        return new Spot(place.x / Plane.INCH, place.y / Plane.INCH);
    }

    Point point() {
        return Point.newBuilder()
                .setX((int) Math.round(x * Plane.INCH))
                .setY((int) Math.round(y * Plane.INCH))
                .build();
    }

    double to(Spot other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** At most that far toward the goal. A negative step leads away. */
    Spot toward(Spot goal, double step) {
        double distance = to(goal);
        return distance <= step || distance == 0
                ? goal
                : new Spot(x + (goal.x - x) * step / distance, y + (goal.y - y) * step / distance);
    }

    Spot along(double radians, double distance) {
        return new Spot(x + distance * StrictMath.cos(radians), y + distance * StrictMath.sin(radians));
    }
}
