package dev.warptable.battle.field;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Coordinate;

/** One model's straight run at something, swerving only when that gains ground. */
public final class StraightRun {
    private static final int STRIDE = Plane.INCH / 2;
    private static final double[] SWERVES = {0, 0.5, -0.5, 1, -1, 1.4, -1.4};

    private StraightRun() {}

    /**
     * Returns the path that ends with the least still to go. It has one point when the model cannot improve on where it
     * is.
     *
     * @param toGo how far a place is from where the model would like to stop
     */
    public static ModelPath toward(
            MoveConstraints constraints,
            ModelCard model,
            Coordinate from,
            Coordinate goal,
            ToDoubleFunction<Coordinate> toGo,
            List<Base> squadMates) {
        double bearing = StrictMath.atan2(goal.y - from.y, goal.x - from.x);
        double least = toGo.applyAsDouble(from);
        double run = Math.min(constraints.reach(model), least);
        double ideal = least - run + 2;
        ModelPath best = new ModelPath(model, List.of(from));
        for (int i = 0; i < SWERVES.length && least > ideal; i++) {
            double dx = StrictMath.cos(bearing + SWERVES[i]);
            double dy = StrictMath.sin(bearing + SWERVES[i]);
            for (double length = run; length >= 1; length -= STRIDE) {
                Coordinate end = Plane.modifier(from, dx * length, dy * length);
                double left = toGo.applyAsDouble(end);
                if (left >= least) {
                    break;
                }
                ModelPath modelPath = new ModelPath(model, List.of(from, end));
                if (modelPath.isClearOf(squadMates) && constraints.whyNot(model, modelPath.path()) == null) {
                    best = modelPath;
                    least = left;
                    break;
                }
            }
        }
        return best;
    }
}
