package dev.warptable.battle.movement;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Formation;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.MoveConstraints;
import dev.warptable.battle.field.Obstacles;
import dev.warptable.battle.field.RefusedPlaces;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.Choice;
import dev.warptable.proto.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;

/** Turns a placement into a legal path for each model. It changes nothing, so a preview is the move itself. */
public final class MovePlanner {
    private static final int LANDING_ZONE = 6 * Plane.INCH;
    private static final List<Double> SHARES_OF_THE_WAY = List.of(1.0, 0.6, 0.3, 0.0);
    private static final List<Double> OTHER_ENTRIES = List.of(0.5, 0.25, 0.75, 0.1, 0.9);

    private final Battle battle;
    private final UnitCard unit;
    private final Manoeuvre manoeuvre;
    private final Obstacles obstacles;
    private final List<ModelCard> models;

    MovePlanner(Battle battle, UnitCard unit, Manoeuvre manoeuvre) {
        this(battle, unit, manoeuvre, Obstacles.FORWARD);
    }

    /** Plans a move for the choice's subject, with any facing that the choice names. */
    public MovePlanner(Battle battle, Manoeuvre manoeuvre, Choice choice) {
        this(battle, battle.lineup().unit(choice.subject()), manoeuvre, Manoeuvre.facing(choice));
    }

    private MovePlanner(Battle battle, UnitCard unit, Manoeuvre manoeuvre, int facing) {
        this.battle = battle;
        this.unit = unit;
        this.manoeuvre = manoeuvre;
        this.obstacles = new Obstacles(battle, unit, facing);
        this.models = battle.standing(unit);
    }

    Obstacles obstacles() {
        return obstacles;
    }

    /** Whether a vehicle that stays where it is has room to take its facing. */
    boolean canPivot() {
        return battle.present(unit).stream()
                .allMatch(hull ->
                        obstacles.whyNotStand(obstacles.footing(hull, List.of(battle.place(hull))), 1) == null);
    }

    public List<ModelPath> plan(Choice choice) {
        Placement placement = choice.placement(Formation.PLACEMENT);
        if (placement.hasToward()) {
            return toward(Plane.of(placement.getToward()));
        }
        List<ModelPath> modelPaths = new Formation(
                        battle,
                        unit,
                        constraints(Plane.of(placement.getRoutes(0).getPoints(0))))
                .exactly(placement.getRoutesList());
        if (landed(modelPaths).size() < modelPaths.size()) {
            throw RefusedException.illegal("Every model must land within 6\" of the first.");
        }
        return modelPaths;
    }

    /** On the table, every model moves or none does. Coming onto it, those that find no room are left out. */
    List<ModelPath> toward(Coordinate goal) {
        if (battle.onTable(unit)) {
            return manoeuvre.putsDown() ? wholeToward(goal, new RefusedPlaces()) : advance(goal);
        }
        List<ModelPath> best = List.of();
        for (Iterator<Coordinate> goals = goals(goal).iterator(); goals.hasNext() && best.size() < models.size(); ) {
            List<ModelPath> modelPaths = gather(goals.next());
            best = modelPaths.size() > best.size() ? modelPaths : best;
        }
        return best;
    }

    /** Puts down every model, or none. It gives up on each goal at the first model that finds no room. */
    List<ModelPath> wholeToward(Coordinate goal, RefusedPlaces refused) {
        return goals(goal).stream()
                .map(each -> new Formation(battle, unit, constraints(each), refused).gatherAll(models, each))
                .filter(modelPaths -> !modelPaths.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The goal, and then the places to try if the unit does not fit there. */
    private Set<Coordinate> goals(Coordinate goal) {
        Set<Coordinate> goals = new LinkedHashSet<>(List.of(goal, Deployment.station(battle, unit)));
        battle.deploymentZone(unit.seat())
                .edges()
                .forEach(edge -> OTHER_ENTRIES.forEach(share -> goals.add(Plane.rounded(edge.pointAlong(share)))));
        return goals;
    }

    private List<ModelPath> gather(Coordinate goal) {
        return landed(new Formation(battle, unit, constraints(goal)).gather(models, goal));
    }

    private List<ModelPath> landed(List<ModelPath> modelPaths) {
        return manoeuvre != Manoeuvre.DEEP_STRIKE
                ? modelPaths
                : modelPaths.stream()
                        .takeWhile(modelPath ->
                                modelPath.base().gapTo(modelPaths.get(0).base()) <= LANDING_ZONE)
                        .toList();
    }

    private List<ModelPath> advance(Coordinate goal) {
        MoveConstraints constraints = constraints(goal);
        Formation formation = new Formation(battle, unit, constraints);
        Coordinate hub = Manoeuvre.hub(battle, unit);
        Coordinate limit = constraints.limit(goal);
        int slowed = Math.max(1, manoeuvre.pace(battle, unit) - PathConstraints.DIFFICULT_PENALTY);
        for (Coordinate end : List.of(limit, Plane.toward(hub, limit, slowed))) {
            List<ModelPath> inStep = models.stream()
                    .map(model -> new ModelPath(
                            model,
                            constraints.path(
                                    model, List.of(Plane.modifier(battle.place(model), end.x - hub.x, end.y - hub.y)))))
                    .toList();
            if (formation.whyNot(inStep, List.of()) == null) {
                return end.equals2D(hub) ? List.of() : inStep;
            }
            // Stopping short is for terrain that slows the unit. Anything else is better gone round.
            if (inStep.stream()
                    .noneMatch(modelPath -> obstacles.isDifficult(
                            modelPath.path(), modelPath.model().radius()))) {
                break;
            }
        }
        for (double share : SHARES_OF_THE_WAY) {
            Coordinate centre = Plane.toward(hub, limit, share * Plane.distance(hub, limit));
            // The straggler has the least choice, so the rest form up on it.
            List<ModelCard> order = new ArrayList<>(models);
            order.sort(Comparator.comparingDouble(model -> -Plane.distance(battle.place(model), centre)));
            List<ModelPath> modelPaths = formation.gatherAll(order, centre);
            if (!modelPaths.isEmpty()) {
                return modelPaths;
            }
        }
        return List.of();
    }

    private MoveConstraints constraints(Coordinate heading) {
        return ManoeuvreConstraints.of(battle, unit, manoeuvre, obstacles, heading);
    }
}
