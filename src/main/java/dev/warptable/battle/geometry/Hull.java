package dev.warptable.battle.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;

/** A vehicle's footprint, with the way that it points in degrees from the x axis toward the y axis. */
public record Hull(Disc disc, int heading) {
    private static final int HALF_QUARTER = 45;
    private static final List<Facing> CLOCKWISE = List.of(Facing.FRONT, Facing.RIGHT, Facing.REAR, Facing.LEFT);

    public static int degrees(Coordinate from, Coordinate to) {
        return Math.floorMod(Math.round(Math.toDegrees(StrictMath.atan2(to.y - from.y, to.x - from.x))), 360);
    }

    /** From -180 to 179, where 0 is dead ahead and more is to the right. */
    public int offBow(Coordinate place) {
        return wrap(degrees(disc.centre(), place) - heading);
    }

    private static int wrap(int degrees) {
        return Math.floorMod(degrees + 180, 360) - 180;
    }

    public Facing facing(Coordinate place) {
        return CLOCKWISE.get(Math.floorMod(offBow(place) + HALF_QUARTER, 360) / 90);
    }

    /** Whether a base is in the strip, as wide as the hull, that runs straight ahead. */
    public boolean isAhead(Disc other) {
        int off = offBow(other.centre());
        return Math.abs(off) < 90
                && Plane.distance(disc.centre(), other.centre()) * Math.abs(StrictMath.sin(Math.toRadians(off)))
                        <= disc.radius() + other.radius();
    }

    /** The place that is so far out from the rim of one of these facings, and nearest in direction to a goal. */
    public Coordinate door(Set<Facing> facings, Coordinate goal, int out) {
        int wanted = offBow(goal);
        int off = facings.stream()
                .map(facing -> facing.degrees()
                        + Math.max(-HALF_QUARTER, Math.min(HALF_QUARTER, wrap(wanted - facing.degrees()))))
                .min(Comparator.comparingInt(candidate -> Math.abs(wrap(candidate - wanted))))
                .orElse(wanted);
        return Plane.along(disc.centre(), Math.toRadians(heading + off), disc.radius() + out);
    }
}
