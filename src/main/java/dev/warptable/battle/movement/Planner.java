package dev.warptable.battle.movement;

import dev.warptable.battle.field.Drop;
import dev.warptable.battle.field.Formation;
import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Leg;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Placement;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.table.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Turns a placement into a legal path for each model. It changes nothing, so a preview is the move itself. */
public final class Planner {
    private static final int DEPLOYMENT_GAP = 2;
    private static final List<Double> SHARES_OF_THE_WAY = List.of(1.0, 0.6, 0.3, 0.0);

    private final Battle battle;
    private final UnitCard unit;
    private final Manoeuvre manoeuvre;
    private final Ground ground;
    private final List<ModelCard> models;

    public Planner(Battle battle, UnitCard unit, Manoeuvre manoeuvre) {
        this.battle = battle;
        this.unit = unit;
        this.manoeuvre = manoeuvre;
        this.ground = new Ground(battle, unit);
        this.models = battle.standing(unit);
    }

    Ground ground() {
        return ground;
    }

    public List<Leg> plan(Choice choice) {
        Placement placement = choice.placement(Manoeuvre.PLACEMENT);
        return placement.hasToward() ? toward(Plane.of(placement.getToward())) : exactly(placement.getRoutesList());
    }

    /** On the table, every model moves or none does. Coming onto it, those that find no room are left out. */
    List<Leg> toward(Coordinate goal) {
        if (battle.onTable(unit)) {
            return advance(goal);
        }
        List<Coordinate> goals = new ArrayList<>(List.of(goal));
        goals.add(Deployment.station(battle, unit));
        battle.lineup()
                .edges(unit.seat())
                .forEach(edge -> List.of(0.5, 0.25, 0.75, 0.1, 0.9)
                        .forEach(share -> goals.add(Plane.rounded(edge.pointAlong(share)))));
        List<Leg> best = List.of();
        for (int i = 0; i < goals.size() && best.size() < models.size(); i++) {
            List<Leg> legs = new Formation(battle, unit, way(goals.get(i))).gather(models, goals.get(i));
            best = legs.size() > best.size() ? legs : best;
        }
        return best;
    }

    private List<Leg> advance(Coordinate goal) {
        Way way = way(goal);
        Formation formation = new Formation(battle, unit, way);
        Coordinate hub = Manoeuvre.hub(battle, unit);
        Coordinate limit = way.limit(goal);
        int slowed = Math.max(1, manoeuvre.pace(battle, unit) - March.DIFFICULT_PENALTY);
        for (Coordinate end : List.of(limit, Plane.toward(hub, limit, slowed))) {
            List<Leg> inStep = models.stream()
                    .map(model -> new Leg(
                            model,
                            way.path(model, List.of(Plane.shift(battle.place(model), end.x - hub.x, end.y - hub.y)))))
                    .toList();
            if (formation.whyNot(inStep, List.of()) == null) {
                return end.equals2D(hub) ? List.of() : inStep;
            }
            // Stopping short is for terrain that slows the unit. Anything else is better gone round.
            if (inStep.stream()
                    .noneMatch(leg -> ground.isDifficult(leg.path(), leg.model().radius()))) {
                break;
            }
        }
        for (double share : SHARES_OF_THE_WAY) {
            Coordinate centre = Plane.toward(hub, limit, share * Plane.distance(hub, limit));
            // The straggler has the least choice, so the rest form up on it.
            List<ModelCard> order = new ArrayList<>(models);
            order.sort(Comparator.comparingDouble(model -> -Plane.distance(battle.place(model), centre)));
            List<Leg> legs = formation.gather(order, centre);
            if (legs.size() == models.size()) {
                return legs;
            }
        }
        return List.of();
    }

    private List<Leg> exactly(List<Route> routes) {
        Way way = way(Plane.of(routes.get(0).getPoints(0)));
        List<ModelCard> staying = new ArrayList<>(models);
        List<Leg> legs = new ArrayList<>();
        for (Route route : routes) {
            ModelCard model = staying.stream()
                    .filter(candidate -> candidate.id() == route.getEntity())
                    .findFirst()
                    .orElseThrow(() -> RefusedException.illegal(
                            route.getEntity() + " is not a model of " + unit.title() + ", or has two routes."));
            staying.remove(model);
            legs.add(new Leg(
                    model,
                    way.path(
                            model, route.getPointsList().stream().map(Plane::of).toList())));
        }
        if (!battle.onTable(unit) && !staying.isEmpty()) {
            throw RefusedException.illegal(staying.get(0).title() + " needs a place too.");
        }
        String broken = new Formation(battle, unit, way)
                .whyNot(legs, staying.stream().map(battle::base).toList());
        if (broken != null) {
            throw RefusedException.illegal(broken);
        }
        return legs;
    }

    private Way way(Coordinate heading) {
        if (manoeuvre == Manoeuvre.DEPLOY) {
            return new Drop(ground, DEPLOYMENT_GAP, new Zone(battle.lineup().zone(unit.seat())));
        }
        Map<ModelCard, Integer> inches = new HashMap<>();
        ToIntFunction<ModelCard> allowance =
                model -> inches.computeIfAbsent(model, unseen -> manoeuvre.inches(battle, model));
        int pace = manoeuvre.pace(battle, unit);
        if (manoeuvre.kind() == MoveKind.MOVE_KIND_ARRIVE) {
            Coordinate entry = Shape.nearestOn(battle.lineup().edges(unit.seat()), heading);
            return new March(ground, (model, to) -> entry, allowance, true, entry, pace);
        }
        Coordinate hub = Manoeuvre.hub(battle, unit);
        if (manoeuvre == Manoeuvre.DISEMBARK) {
            int hull = battle.lineup()
                    .unit(battle.state(unit).getTransport())
                    .models()
                    .get(0)
                    .radius();
            return new March(
                    ground,
                    (model, to) -> Plane.toward(hub, to, hull + model.radius()),
                    allowance,
                    true,
                    hub,
                    hull + models.get(0).radius() + pace);
        }
        return new March(
                ground, (model, to) -> battle.place(model), allowance, manoeuvre != Manoeuvre.REPOSITION, hub, pace);
    }

    private record Zone(Shape shape) implements Drop.Region {
        @Override
        public Coordinate limit(Coordinate goal) {
            return shape.nearest(goal);
        }

        @Override
        public @Nullable String whyNot(Disc base) {
            return shape.holds(base.centre(), base.radius()) ? null : "must be wholly within its deployment zone";
        }
    }
}
