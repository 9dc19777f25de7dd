package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** The space round a base, out to a distance from its edge. */
public record Vicinity(Base base, int distance) implements RegionPlacement.Region {
    @Override
    public Coordinate limit(Coordinate goal) {
        return base.gapTo(new Base(goal, 0)) <= Plane.INCH ? goal : base.beside(goal, Plane.INCH);
    }

    @Override
    public Envelope bounds(int radius) {
        Envelope box = new Envelope(base.centre());
        box.expandBy(base.radius() + distance + radius);
        return box;
    }

    @Override
    public @Nullable String whyNot(Base other) {
        double gap = base.gapTo(other);
        return gap >= 0 && gap <= distance ? null : "must be put down close by";
    }
}
