package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** The space round a disc, out to a distance from its edge. */
public record Vicinity(Disc disc, int distance) implements Drop.Region {
    @Override
    public Coordinate limit(Coordinate goal) {
        return Plane.toward(disc.centre(), goal, disc.radius() + Plane.INCH);
    }

    @Override
    public @Nullable String whyNot(Disc base) {
        double gap = disc.gapTo(base);
        return gap >= 0 && gap <= distance ? null : "must be put down close by";
    }
}
