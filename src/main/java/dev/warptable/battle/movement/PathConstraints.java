package dev.warptable.battle.movement;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.field.MoveConstraints;
import dev.warptable.battle.field.Obstacles;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The constraints on a move along a measured path. Where the path begins depends on the manoeuvre.
 *
 * @param reaches each model's longest path
 * @param clearance how many inches from enemies it must end
 * @param hub the middle of the unit as it sets out, and {@code hubReach} how far that can go
 */
public record PathConstraints(
        Obstacles obstacles,
        Origin origin,
        ToIntFunction<ModelCard> reaches,
        boolean slowedByTerrain,
        int clearance,
        Coordinate hub,
        double hubReach)
        implements MoveConstraints {
    static final int DIFFICULT_PENALTY = 2 * Plane.INCH;

    public interface Origin {
        Coordinate of(ModelCard model, Coordinate heading);
    }

    /** Returns the constraints of a move that the rules steer model by model, each from where it stands. */
    public static PathConstraints forced(
            Battle battle, Obstacles obstacles, ToIntFunction<ModelCard> inches, boolean slowedByTerrain) {
        return new PathConstraints(
                obstacles,
                (model, to) -> battle.place(model),
                memoised(inches),
                slowedByTerrain,
                1,
                new Coordinate(),
                0);
    }

    /** From inches to hundredths, worked out once for each model. */
    static ToIntFunction<ModelCard> memoised(ToIntFunction<ModelCard> inches) {
        Map<ModelCard, Integer> known = new HashMap<>();
        return model -> known.computeIfAbsent(model, unseen -> inches.applyAsInt(model) * Plane.INCH);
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
        return reaches.applyAsInt(model);
    }

    @Override
    public @Nullable String whyNot(ModelCard model, List<Coordinate> path) {
        double length = Plane.length(path);
        double reach = reach(model);
        if (length > reach) {
            return "cannot move that far";
        }
        String blocked = obstacles.whyNotStand(new Base(path.get(path.size() - 1), model.radius()), clearance);
        if (blocked != null) {
            return blocked;
        }
        if (slowedByTerrain
                && length > Math.max(0, reach - DIFFICULT_PENALTY)
                && obstacles.isDifficult(path, model.radius())) {
            return "cannot move that far: difficult terrain costs 2\"";
        }
        blocked = obstacles.whyNotPass(path, model.radius());
        // The whole hull comes last, since its heading is slow to work out.
        return blocked != null || model.halfLength() == 0
                ? blocked
                : obstacles.whyNotStand(obstacles.footing(model, path), clearance);
    }
}
