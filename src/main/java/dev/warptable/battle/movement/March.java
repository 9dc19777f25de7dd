package dev.warptable.battle.movement;

import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.ModelCard;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** A way along a measured path. Where the path begins depends on the manoeuvre. */
record March(
        Ground ground,
        Origin origin,
        ToIntFunction<ModelCard> inches,
        boolean slowedByTerrain,
        Coordinate hub,
        double hubReach)
        implements Way {
    static final int DIFFICULT_PENALTY = 2 * Plane.INCH;

    interface Origin {
        Coordinate of(ModelCard model, Coordinate heading);
    }

    @Override
    public Coordinate limit(Coordinate goal) {
        return Plane.toward(hub, goal, hubReach);
    }

    @Override
    public Coordinate start(ModelCard model, Coordinate heading) {
        return origin.of(model, heading);
    }

    @Override
    public double reach(ModelCard model) {
        return inches.applyAsInt(model) * Plane.INCH;
    }

    @Override
    public @Nullable String whyNot(ModelCard model, List<Coordinate> path) {
        double length = Plane.length(path);
        double reach = reach(model);
        if (length > reach) {
            return "cannot move that far";
        }
        String blocked = ground.whyNotStand(path.get(path.size() - 1), model.radius(), 1);
        if (blocked != null) {
            return blocked;
        }
        if (slowedByTerrain
                && length > Math.max(0, reach - DIFFICULT_PENALTY)
                && ground.isDifficult(path, model.radius())) {
            return "cannot move that far: difficult terrain costs 2\"";
        }
        return ground.whyNotPass(path, model.radius());
    }
}
