package dev.warptable.battle.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** The places at which a round base would be in contact with another base. */
public final class Ring {
    private static final int BEARINGS = 512;
    private static final List<Coordinate> DIRECTIONS = IntStream.range(0, BEARINGS)
            .mapToDouble(i -> i * 2 * Math.PI / BEARINGS)
            .mapToObj(bearing -> new Coordinate(StrictMath.cos(bearing), StrictMath.sin(bearing)))
            .toList();
    private static final int FEW = 16;
    /** About how far apart the places of a close ring are. Room that is any tighter may be missed. */
    private static final int CLOSE_SPACING = 5;
    /** Keeps a place from overlapping once it is rounded. */
    private static final int SLACK = 2;

    private Ring() {}

    /** The one place on that side of the base. */
    public static Coordinate facing(Base base, int radius, Coordinate side) {
        return base.beside(side, radius + SLACK);
    }

    /** A few places, in order round the base. */
    public static List<Coordinate> sparse(Base base, int radius) {
        return places(base, radius, BEARINGS / FEW);
    }

    /** Places close together, in order round the base. */
    public static List<Coordinate> close(Base base, int radius) {
        double length = 2 * Math.PI * (base.radius() + radius);
        return places(base, radius, Math.max(1, (int) (BEARINGS * CLOSE_SPACING / length)));
    }

    private static List<Coordinate> places(Base base, int radius, int stride) {
        List<Coordinate> places = new ArrayList<>(BEARINGS / stride + 1);
        int out = base.radius() + radius;
        for (int i = 0; i < BEARINGS; i += stride) {
            Coordinate direction = DIRECTIONS.get(i);
            places.add(facing(base, radius, Plane.shifted(base.centre(), direction.x * out, direction.y * out)));
        }
        return places;
    }
}
