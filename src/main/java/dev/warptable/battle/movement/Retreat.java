package dev.warptable.battle.movement;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Leg;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.content.DiceExpression;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** Falling back: each model runs for the nearest table edge in its own zone. */
public final class Retreat {
    private static final int STRIDE = Plane.INCH / 2;
    private static final double[] SWERVES = {0, 0.5, -0.5, 1, -1, 1.4, -1.4};

    private Retreat() {}

    public static void fallBack(Battle battle, UnitCard unit) {
        if (!battle.onTable(unit) || unit.vehicle() || battle.has(unit, Status.STATUS_PINNED)) {
            return;
        }
        DiceExpression dice = new DiceExpression(unit.contains(ModelType.CAVALRY) ? 2 : 1, Rolls.D6, 0);
        int rolled = Rolls.total(battle, RollKind.ROLL_KIND_FALL_BACK, unit, dice, "");
        Ground ground = new Ground(battle, unit);
        Coordinate hub = Manoeuvre.hub(battle, unit);
        Way way = new March(
                ground,
                (model, to) -> battle.place(model),
                model -> Ratings.of(battle, model, Stat.I).value() + rolled,
                true,
                hub,
                0);
        List<ModelCard> models = new ArrayList<>(battle.present(unit));
        models.sort(Comparator.comparingDouble(model -> gapToEdge(battle, model, battle.place(model))));
        List<Disc> bases = new ArrayList<>(models.stream().map(battle::base).toList());
        List<Leg> legs = new ArrayList<>();
        boolean atEdge = false;
        for (ModelCard model : models) {
            bases.remove(0);
            Leg leg = flee(battle, way, model, bases);
            bases.add(leg.base());
            if (leg.path().size() > 1) {
                legs.add(leg);
            }
            atEdge |= gapToEdge(battle, model, leg.end()) <= 2;
        }
        Travel.along(battle, unit, MoveKind.MOVE_KIND_FALL_BACK, ground, legs);
        if (atEdge && battle.onTable(unit)) {
            rallyOrLeave(battle, unit);
        }
    }

    private static void rallyOrLeave(Battle battle, UnitCard unit) {
        if (!Statuses.takesChecks(unit)) {
            return;
        }
        if (Statuses.passes(battle, unit, Status.STATUS_ROUTED, "reaching the table edge")) {
            Statuses.lose(battle, unit, Status.STATUS_ROUTED);
            Statuses.gain(battle, unit, Status.STATUS_SUPPRESSED);
        } else {
            Casualties.flee(battle, unit);
        }
    }

    /** The straight run that ends nearest the edge, swerving only when that gains ground. */
    private static Leg flee(Battle battle, Way way, ModelCard model, List<Disc> squadMates) {
        Coordinate from = battle.place(model);
        Coordinate edge = Shape.nearestOn(battle.lineup().edges(model.seat()), from);
        double bearing = StrictMath.atan2(edge.y - from.y, edge.x - from.x);
        double bestGap = gapToEdge(battle, model, from);
        double run = Math.min(way.reach(model), bestGap);
        double ideal = bestGap - run + 2;
        Leg best = new Leg(model, List.of(from));
        for (int i = 0; i < SWERVES.length && bestGap > ideal; i++) {
            for (double length = run; length >= 1; length -= STRIDE) {
                Leg leg = new Leg(model, List.of(from, Plane.along(from, bearing + SWERVES[i], length)));
                double gap = gapToEdge(battle, model, leg.end());
                if (gap >= bestGap) {
                    break;
                }
                if (squadMates.stream().allMatch(mate -> mate.gapTo(leg.base()) >= 0)
                        && way.whyNot(model, leg.path()) == null) {
                    best = leg;
                    bestGap = gap;
                    break;
                }
            }
        }
        return best;
    }

    private static double gapToEdge(Battle battle, ModelCard model, Coordinate place) {
        double nearest = Double.POSITIVE_INFINITY;
        for (var edge : battle.lineup().edges(model.seat())) {
            nearest = Math.min(nearest, edge.distance(place));
        }
        return nearest - model.radius();
    }
}
