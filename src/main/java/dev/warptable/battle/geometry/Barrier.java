package dev.warptable.battle.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/**
 * Something that the centre of a moving base must keep a clearance from.
 *
 * @param core a convex outline, anticlockwise, or the one centre of a disc
 */
public record Barrier(List<Coordinate> core, int clearance) {
    /** The cosine of the sharpest turn at one corner, which gives a circle 16 sides. */
    private static final double SHARPEST_TURN = 0.92;
    /** Room for rounding a corner, and then a place on a leg, to whole numbers. */
    private static final int SLACK = 2;

    private static final List<Coordinate> COMPASS =
            List.of(new Coordinate(1, 0), new Coordinate(0, 1), new Coordinate(-1, 0), new Coordinate(0, -1));

    public static Barrier of(Base base, int clearance) {
        Box box = base.box();
        return box == null
                ? new Barrier(List.of(base.centre()), base.radius() + clearance)
                : new Barrier(IntStream.range(0, 4).mapToObj(box::corner).toList(), clearance);
    }

    /** A cheap test of whether a place is within the clearance, which is complete only for a disc. */
    public boolean plainlyHolds(Coordinate place) {
        double dx = core.get(0).x - place.x;
        double dy = core.get(0).y - place.y;
        return dx * dx + dy * dy < (double) clearance * clearance;
    }

    /**
     * Returns, in order, the corners of a polygon that lies just outside the clearance. A JTS buffer would not do: its
     * sides cut inside the true curve, and its sines may differ between machines.
     */
    public List<Coordinate> corners() {
        List<Coordinate> normals = core.size() == 1
                ? COMPASS
                : IntStream.range(0, core.size()).mapToObj(this::normalBefore).toList();
        List<Coordinate> corners = new ArrayList<>();
        for (int i = 0; i < normals.size(); i++) {
            addArc(core.get(i % core.size()), normals.get(i), normals.get((i + 1) % normals.size()), corners);
        }
        return corners;
    }

    /** The outward direction of the side that ends at a point of the core. */
    private Coordinate normalBefore(int point) {
        Coordinate from = core.get((point + core.size() - 1) % core.size());
        Coordinate to = core.get(point);
        return direction(to.y - from.y, from.x - to.x);
    }

    /** Halves the turn between two directions until it is gentle, and adds the point at which their tangents meet. */
    private void addArc(Coordinate centre, Coordinate from, Coordinate to, List<Coordinate> corners) {
        double cosine = from.x * to.x + from.y * to.y;
        if (cosine >= SHARPEST_TURN) {
            double out = (clearance + SLACK) / (1 + cosine);
            corners.add(
                    Plane.rounded(new Coordinate(centre.x + (from.x + to.x) * out, centre.y + (from.y + to.y) * out)));
        } else {
            // Across the chord, which unlike the sum of the two has a length even for half a turn.
            Coordinate between = direction(to.y - from.y, from.x - to.x);
            addArc(centre, from, between, corners);
            addArc(centre, between, to, corners);
        }
    }

    private static Coordinate direction(double dx, double dy) {
        double length = Plane.length(dx, dy);
        return new Coordinate(dx / length, dy / length);
    }
}
