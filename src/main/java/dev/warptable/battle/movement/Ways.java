package dev.warptable.battle.movement;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.field.Drop;
import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.geometry.Hull;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Home;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** The terms of each manoeuvre. */
final class Ways {
    private static final int DEPLOYMENT_GAP = 2;
    private static final int BREAKING_OFF_GAP = 2;
    private static final int OUTFLANK_GAP = 7 * Plane.INCH;

    private Ways() {}

    private record Area(Shape outline, Predicate<Base> admits, String rule) implements Drop.Region {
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
    static Way of(Battle battle, UnitCard unit, Manoeuvre manoeuvre, Ground ground, Coordinate heading) {
        Home home = battle.home(unit.seat());
        Home hostile = battle.home(Battle.enemyOf(unit.seat()));
        Shape anywhere = battle.lineup().table();
        return switch (manoeuvre) {
            case DEPLOY ->
                new Drop(
                        ground,
                        DEPLOYMENT_GAP,
                        new Area(home.outline(), home::holds, "must be wholly within its deployment zone"));
            case INFILTRATE ->
                new Drop(
                        ground,
                        battle.standing(unit).stream()
                                .mapToInt(model -> model.rules().x(Rule.INFILTRATE))
                                .reduce(DEPLOYMENT_GAP, Math::max),
                        new Area(
                                anywhere,
                                base -> !hostile.touches(base),
                                "must stay out of the enemy's deployment zone"));
            case DEEP_STRIKE ->
                new Drop(
                        ground,
                        1,
                        new Area(anywhere, ground::isOpen, "must land 1\" from table edges and impassable terrain"));
            case RELOCATE -> new Drop(ground, 1, new Area(anywhere, base -> true, ""));
            case ARRIVE, RUSH_ON -> fromEdge(battle, unit, manoeuvre, ground, home.nearestEdge(heading));
            case OUTFLANK -> fromEdge(battle, unit, manoeuvre, ground, flank(battle, unit, heading));
            case DISEMBARK -> {
                ModelCard transport = battle.lineup()
                        .unit(battle.state(unit).getTransport())
                        .models()
                        .get(0);
                Hull hull = battle.hull(transport);
                Set<Facing> doors = transport.doors();
                Coordinate door =
                        hull.door(doors, heading, battle.standing(unit).get(0).radius());
                yield march(battle, unit, manoeuvre, ground, (model, to) -> hull.door(doors, to, model.radius()), door);
            }
            default ->
                march(battle, unit, manoeuvre, ground, (model, to) -> battle.place(model), Manoeuvre.hub(battle, unit));
        };
    }

    private static Way fromEdge(Battle battle, UnitCard unit, Manoeuvre manoeuvre, Ground ground, Coordinate entry) {
        return march(battle, unit, manoeuvre, ground, (model, to) -> entry, entry);
    }

    private static Way march(
            Battle battle, UnitCard unit, Manoeuvre manoeuvre, Ground ground, March.Origin origin, Coordinate hub) {
        int clearance = manoeuvre == Manoeuvre.DISENGAGE || manoeuvre == Manoeuvre.CONSOLIDATE ? BREAKING_OFF_GAP : 1;
        return new March(
                ground,
                origin,
                March.memoised(model -> manoeuvre.inches(battle, model)),
                manoeuvre.slowedByTerrain(),
                clearance,
                hub,
                manoeuvre.pace(battle, unit));
    }

    /** The nearest point of the table's edge, to the inch, that is outside the enemy's zone and over 7 inches from enemies. */
    private static Coordinate flank(Battle battle, UnitCard unit, Coordinate heading) {
        int enemy = Battle.enemyOf(unit.seat());
        return battle.lineup().table().sides().stream()
                .flatMap(side -> IntStream.range(0, (int) side.getLength() / Plane.INCH)
                        .mapToObj(inch -> Plane.rounded(side.pointAlong(inch * Plane.INCH / side.getLength()))))
                .sorted(Comparator.comparingDouble(point -> Plane.distance(point, heading)))
                .filter(point -> !battle.home(enemy).outline().contains(point)
                        && !battle.anyNear(
                                point,
                                point,
                                OUTFLANK_GAP,
                                model -> model.seat() == enemy
                                        && battle.base(model).gapTo(new Base(point, 0)) <= OUTFLANK_GAP))
                .findFirst()
                .orElseGet(() -> battle.home(unit.seat()).nearestEdge(heading));
    }
}
