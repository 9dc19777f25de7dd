package dev.warptable.battle.geometry;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** The two sides of a lane that holds every line from one base to another. A convex obstacle that cuts both cuts them all. */
public record Corridor(Coordinate leftFrom, Coordinate leftTo, Coordinate rightFrom, Coordinate rightTo) {
    /** Returns the corridor between two bases, or null when they are no more than the margin apart. */
    public static @Nullable Corridor between(Base from, Base to, int margin) {
        double length = Plane.distance(from.centre(), to.centre());
        double near = from.radius() + 1;
        double far = Math.max(near, to.radius() + 1);
        if (length - near - far <= margin) {
            return null;
        }
        // It widens from behind the one to the front of the other, and only the part between them counts.
        double mouth = near + (far - near) * 2 * near / (length - far + near);
        Box lane = new Box(
                from.centre(),
                0,
                0,
                (to.centre().x - from.centre().x) / length,
                (to.centre().y - from.centre().y) / length);
        return new Corridor(
                lane.at(near, -mouth), lane.at(length - far, -far), lane.at(near, mouth), lane.at(length - far, far));
    }
}
