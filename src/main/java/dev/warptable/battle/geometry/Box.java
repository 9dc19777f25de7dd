package dev.warptable.battle.geometry;

import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** A rectangle, with its length along a heading. Distances to what overlaps it are negative. */
public record Box(Coordinate centre, int halfLength, int halfWidth, double cos, double sin) {
    // StrictMath gives every machine the same answer, and is too slow to call for every hull.
    private static final double[] COSINES = IntStream.range(0, 360)
            .mapToDouble(degrees -> degrees % 180 == 90 ? 0 : StrictMath.cos(Math.toRadians(degrees)))
            .toArray();

    static Box of(Coordinate centre, int halfLength, int halfWidth, int heading) {
        return new Box(centre, halfLength, halfWidth, COSINES[heading], COSINES[(heading + 270) % 360]);
    }

    /** How far a place is ahead of the centre. */
    double ahead(Coordinate place) {
        return (place.x - centre.x) * cos + (place.y - centre.y) * sin;
    }

    /** How far a place is to the right of the centre. */
    double aside(Coordinate place) {
        return (place.y - centre.y) * cos - (place.x - centre.x) * sin;
    }

    Coordinate at(double ahead, double aside) {
        return new Coordinate(centre.x + ahead * cos - aside * sin, centre.y + ahead * sin + aside * cos);
    }

    /** Clockwise from the front right, for 0 to 3 and round again. */
    Coordinate corner(int number) {
        return at(((number + 1) & 2) == 0 ? halfLength : -halfLength, (number & 2) == 0 ? halfWidth : -halfWidth);
    }

    double gapTo(Coordinate place) {
        double beyond = Math.abs(ahead(place)) - halfLength;
        double beside = Math.abs(aside(place)) - halfWidth;
        return beyond > 0 && beside > 0 ? Plane.length(beyond, beside) : Math.max(beyond, beside);
    }

    double gapTo(Box other) {
        double apart = Math.max(separation(other), other.separation(this));
        if (apart <= 0) {
            return apart;
        }
        double gap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 4; i++) {
            gap = Math.min(gap, Math.min(gapTo(other.corner(i)), other.gapTo(corner(i))));
        }
        return gap;
    }

    /** The wider of the gaps between their shadows on this one's two axes. */
    private double separation(Box other) {
        return Math.max(
                Math.abs(ahead(other.centre)) - halfLength - other.reach(cos, sin),
                Math.abs(aside(other.centre)) - halfWidth - other.reach(-sin, cos));
    }

    /** How far it extends from its centre in a direction of length 1. */
    double reach(double dx, double dy) {
        return halfLength * Math.abs(dx * cos + dy * sin) + halfWidth * Math.abs(dy * cos - dx * sin);
    }

    /** Whether the line passes through it: no side of it, nor the line itself, keeps the two apart. */
    boolean isCutBy(Coordinate from, Coordinate to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        return Math.min(ahead(from), ahead(to)) < halfLength
                && Math.max(ahead(from), ahead(to)) > -halfLength
                && Math.min(aside(from), aside(to)) < halfWidth
                && Math.max(aside(from), aside(to)) > -halfWidth
                && Math.abs((centre.x - from.x) * dy - (centre.y - from.y) * dx) <= reach(dy, -dx);
    }

    double gapTo(Coordinate from, Coordinate to) {
        double gap = Math.min(gapTo(from), gapTo(to));
        if (isCutBy(from, to)) {
            return Math.min(gap, -1);
        }
        for (int i = 0; i < 4; i++) {
            gap = Math.min(gap, Plane.distanceToLine(corner(i), from, to));
        }
        return gap;
    }

    /** The corner that lies furthest in a direction. */
    Coordinate extreme(double dx, double dy) {
        return at(Math.copySign(halfLength, dx * cos + dy * sin), Math.copySign(halfWidth, dy * cos - dx * sin));
    }

    /** Its own point that is nearest to a place. */
    Coordinate nearest(Coordinate place) {
        return at(clamp(ahead(place), halfLength), clamp(aside(place), halfWidth));
    }

    static double clamp(double value, int limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
