package dev.warptable.sdk.bots;

import dev.warptable.proto.battle.Objective;
import dev.warptable.proto.table.Point;
import dev.warptable.sdk.battle.BattleView;
import dev.warptable.sdk.battle.UnitView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Where the eager bot sends a unit: the nearest objective that no friend stands on, or else the nearest enemy. */
final class EagerMovement {
    private static final int ON_OBJECTIVE = 300;
    private static final int CLOSE_ENOUGH_TO_SHOOT = 1000;

    private static final int CLOSE_ENOUGH_TO_CHARGE = 1100;

    private final BattleView battle;

    EagerMovement(BattleView battle) {
        this.battle = battle;
    }

    /** The point to move the unit toward, or empty if it should stay. */
    Optional<Point> goalOf(int unitId) {
        UnitView unit = battle.unit(unitId);
        return unit.centre().flatMap(here -> goalFrom(here, unit));
    }

    /** The nearest of the targets, if the charge has a fair chance to arrive. */
    Optional<Integer> worthCharging(int unitId, List<Integer> targets) {
        ToDoubleFunction<Integer> apart = target -> battle.unit(unitId)
                .centre()
                .flatMap(here -> battle.unit(target).centre().map(there -> distance(here, there)))
                .orElse(Double.POSITIVE_INFINITY);
        return targets.stream()
                .min(Comparator.comparingDouble(apart))
                .filter(target -> apart.applyAsDouble(target) <= CLOSE_ENOUGH_TO_CHARGE);
    }

    private Optional<Point> goalFrom(Point here, UnitView unit) {
        List<Point> friends = centres(battle.unitsOf(unit.seat()).stream().filter(friend -> friend.id() != unit.id()))
                .toList();
        Optional<Point> objective = nearest(
                here,
                battle.objectives().stream()
                        .map(Objective::getPosition)
                        .filter(spot -> friends.stream().allMatch(friend -> distance(friend, spot) > ON_OBJECTIVE)));
        if (objective.isPresent()) {
            return objective.filter(spot -> distance(here, spot) > ON_OBJECTIVE / 2.0);
        }
        return nearest(here, centres(battle.units().stream().filter(other -> other.seat() != unit.seat())))
                .filter(enemy -> distance(here, enemy) > CLOSE_ENOUGH_TO_SHOOT);
    }

    private static Stream<Point> centres(Stream<UnitView> units) {
        return units.flatMap(unit -> unit.centre().stream());
    }

    private static Optional<Point> nearest(Point here, Stream<Point> places) {
        return places.min(Comparator.comparingDouble(place -> distance(here, place)));
    }

    private static double distance(Point a, Point b) {
        return Math.hypot(a.getX() - b.getX(), a.getY() - b.getY());
    }
}
