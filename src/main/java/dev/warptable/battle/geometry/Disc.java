package dev.warptable.battle.geometry;

import java.util.List;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/** A base, a hull or a marker. */
public record Disc(Coordinate centre, int radius) {
    /** From edge to edge; negative when they overlap. */
    public double gapTo(Disc other) {
        return Plane.distance(centre, other.centre) - radius - other.radius;
    }

    /** Infinite when there are none. */
    public double gapToNearest(List<Disc> others) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < others.size(); i++) {
            double gap = gapTo(others.get(i));
            nearest = gap < nearest ? gap : nearest;
        }
        return nearest;
    }

    /** From its edge to the nearest point of the line; negative when the line cuts it. */
    public double gapTo(Coordinate from, Coordinate to) {
        return Distance.pointToSegment(centre, from, to) - radius;
    }

    /** A cheap test: false means that the line stays further off than the margin. */
    public boolean mayBeNear(Coordinate from, Coordinate to, double margin) {
        double reach = radius + margin;
        return centre.x + reach >= Math.min(from.x, to.x)
                && centre.x - reach <= Math.max(from.x, to.x)
                && centre.y + reach >= Math.min(from.y, to.y)
                && centre.y - reach <= Math.max(from.y, to.y);
    }
}
