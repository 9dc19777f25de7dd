package dev.warptable.battle.movement;

import dev.warptable.battle.card.DeploymentZone;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.MoveConstraints;
import dev.warptable.battle.field.Obstacles;
import dev.warptable.battle.field.RegionPlacement;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.geometry.Hull;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Builds the {@link MoveConstraints} of each kind of manoeuvre. */
final class ManoeuvreConstraints {
    private static final int DEPLOYMENT_GAP = 2;
    private static final int CONSOLIDATION_GAP = 2;
    private static final int OUTFLANK_GAP = 7 * Plane.INCH;

    private ManoeuvreConstraints() {}

    private record Area(Shape outline, Predicate<Base> admits, String rule) implements RegionPlacement.Region {
        @Override
        public Coordinate limit(Coordinate goal) {
            return outline.nearest(goal);
        }

        @Override
        public Envelope bounds(int radius) {
            return new Envelope(outline.min(), outline.max());
        }

        @Override
        public @Nullable String whyNot(Base base) {
            return admits.test(base) ? null : rule;
        }
    }

    /** The heading picks the point of entry for a unit that comes on from an edge. */
    static MoveConstraints of(
            Battle battle, UnitCard unit, Manoeuvre manoeuvre, Obstacles obstacles, Coordinate heading) {
        DeploymentZone zone = battle.deploymentZone(unit.seat());
        DeploymentZone hostile = battle.deploymentZone(Battle.enemyOf(unit.seat()));
        Shape anywhere = battle.lineup().table();
        return switch (manoeuvre) {
            case DEPLOY ->
                new RegionPlacement(
                        obstacles,
                        DEPLOYMENT_GAP,
                        new Area(zone.outline(), zone::holds, "must be wholly within its deployment zone"));
            case INFILTRATE ->
                new RegionPlacement(
                        obstacles,
                        RuleContext.of(battle, unit).value(Quantity.INFILTRATION_GAP, DEPLOYMENT_GAP),
                        new Area(
                                anywhere,
                                base -> !hostile.touches(base),
                                "must stay out of the enemy's deployment zone"));
            case DEEP_STRIKE ->
                new RegionPlacement(
                        obstacles,
                        1,
                        new Area(anywhere, obstacles::isOpen, "must land 1\" from table edges and impassable terrain"));
            case RELOCATE -> new RegionPlacement(obstacles, 1, new Area(anywhere, base -> true, ""));
            case ARRIVE, RUSH_ON -> fromEdge(battle, unit, manoeuvre, obstacles, zone.nearestEdge(heading));
            case OUTFLANK -> fromEdge(battle, unit, manoeuvre, obstacles, flank(battle, unit, heading));
            case DISEMBARK -> {
                ModelCard transport = battle.lineup()
                        .unit(battle.state(unit).getTransport())
                        .models()
                        .get(0);
                Hull hull = battle.hull(transport);
                Set<Facing> doors = transport.doors();
                Coordinate door =
                        hull.door(doors, heading, battle.standing(unit).get(0).radius());
                yield pathConstraints(
                        battle, unit, manoeuvre, obstacles, (model, to) -> hull.door(doors, to, model.radius()), door);
            }
            default -> onTable(battle, unit, manoeuvre, obstacles);
        };
    }

    /** The constraints of a unit that moves from where it stands. */
    static PathConstraints onTable(Battle battle, UnitCard unit, Manoeuvre manoeuvre, Obstacles obstacles) {
        return pathConstraints(
                battle, unit, manoeuvre, obstacles, (model, to) -> battle.place(model), Manoeuvre.hub(battle, unit));
    }

    private static MoveConstraints fromEdge(
            Battle battle, UnitCard unit, Manoeuvre manoeuvre, Obstacles obstacles, Coordinate entry) {
        return pathConstraints(battle, unit, manoeuvre, obstacles, (model, to) -> entry, entry);
    }

    private static PathConstraints pathConstraints(
            Battle battle,
            UnitCard unit,
            Manoeuvre manoeuvre,
            Obstacles obstacles,
            PathConstraints.Origin origin,
            Coordinate hub) {
        int widest = 0;
        for (ModelCard model : battle.standing(unit)) {
            widest = Math.max(widest, model.radius());
        }
        PathConstraints.Hub middle = new PathConstraints.Hub(hub, manoeuvre.pace(battle, unit), widest);
        ToIntFunction<ModelCard> inches = model -> manoeuvre.inches(battle, model);
        return manoeuvre == Manoeuvre.DISENGAGE
                ? new DisengageConstraints(battle, unit, obstacles, origin, inches, middle)
                : new PathConstraints(
                        obstacles,
                        origin,
                        inches,
                        manoeuvre.slowedByTerrain(),
                        manoeuvre == Manoeuvre.CONSOLIDATE ? CONSOLIDATION_GAP : 1,
                        middle);
    }

    /** The nearest point of the table's edge, to the inch, that is outside the enemy's zone and over 7 inches from enemies. */
    private static Coordinate flank(Battle battle, UnitCard unit, Coordinate heading) {
        int enemy = Battle.enemyOf(unit.seat());
        return battle.lineup().table().sides().stream()
                .flatMap(side -> IntStream.range(0, (int) side.getLength() / Plane.INCH)
                        .mapToObj(inch -> Plane.rounded(side.pointAlong(inch * Plane.INCH / side.getLength()))))
                .sorted(Comparator.comparingDouble(point -> Plane.distance(point, heading)))
                .filter(point -> !battle.deploymentZone(enemy).outline().contains(point)
                        && !battle.anyNear(
                                point,
                                point,
                                OUTFLANK_GAP,
                                model -> model.seat() == enemy
                                        && battle.base(model).gapTo(new Base(point, 0)) <= OUTFLANK_GAP))
                .findFirst()
                .orElseGet(() -> battle.deploymentZone(unit.seat()).nearestEdge(heading));
    }
}
