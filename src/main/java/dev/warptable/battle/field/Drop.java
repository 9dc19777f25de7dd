package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.state.ModelCard;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Putting models down inside a region, with no path: deployment, or tumbling out of a wreck. */
public record Drop(Ground ground, int inchesFromEnemies, Region region) implements Way {
    public interface Region {
        Coordinate limit(Coordinate goal);

        @Nullable
        String whyNot(Base base);
    }

    @Override
    public Coordinate limit(Coordinate goal) {
        return region.limit(goal);
    }

    @Override
    public @Nullable Coordinate start(ModelCard model, Coordinate heading) {
        return null;
    }

    @Override
    public double reach(ModelCard model) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public @Nullable String whyNot(ModelCard model, List<Coordinate> path) {
        if (path.size() > 1) {
            return "is put down at one point, with no path";
        }
        Base base = ground.footing(model, path);
        String outside = region.whyNot(base);
        return outside != null ? outside : ground.whyNotStand(base, inchesFromEnemies);
    }
}
