package dev.warptable.battle.movement;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Placement;
import dev.warptable.proto.battle.Status;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves that the rules steer go round what bars the straight line. */
class DetoursTest {
    private static Squad distant() {
        return blue("enemy").at(45, 45);
    }

    /** A wall from x 18 to 23, just beyond a unit at (20, 20). */
    private static Fight behindAWall(Squad unit) {
        return scene(unit, distant())
                .terrain(Terrain.Kind.SOLID, 18, 21, 23, 22)
                .start();
    }

    private static double inchesFrom(Fight fight, String model, double x, double y) {
        return Plane.distance(fight.model(model).getPosition(), point(x, y)) / Plane.INCH;
    }

    @Test
    void aModelTakesTheShorterWayRoundAWallAndThePreviewHasItsTurningPoints() {
        var fight = behindAWall(red("a"));
        var route = fight.preview("move", "a", toward(19, 23)).get(0);
        assertThat(route.getPointsList()).hasSizeGreaterThan(2).endsWith(point(19, 23));
        // Two tangents of 2.18 and 1.33, the wall's end of 1, and arcs of 0.65 and 0.56.
        assertThat(Fight.inches(point(20, 20), route.getPointsList())).isBetween(5.72, 5.85);
        assertThat(fight.move("a", 19, 23).model("a").getPosition()).isEqualTo(point(19, 23));
    }

    @Test
    void aPreviewedRouteMayBeSentBackAsThePlayersOwn() {
        var fight = behindAWall(red("a").count(3).stat(Stat.M, 9));
        var routes = fight.preview("move", "a", toward(21, 24));
        assertThat(routes).hasSize(3).allMatch(route -> route.getPointsCount() > 1);
        var own = Argument.newBuilder()
                .setName("to")
                .setPlacement(Placement.newBuilder().addAllRoutes(routes))
                .build();
        assertThat(fight.preview("move", "a", own)).isEqualTo(routes);
    }

    @Test
    void aGoalOutOfReachIsApproachedAlongTheWayOutOfAPocket() {
        var fight = scene(red("a"), distant())
                .terrain(Terrain.Kind.SOLID, 16, 21, 26, 22)
                .terrain(Terrain.Kind.SOLID, 16, 17, 17, 21)
                .terrain(Terrain.Kind.SOLID, 25, 14, 26, 21)
                .start();
        var end = fight.move("a", 20, 35).model("a").getPosition();
        assertThat(end.getX()).isLessThan(1650);
        assertThat(end.getY()).isLessThan(1800);
    }

    @Test
    void aWallBeyondThisMoveIsAlreadySteeredRound() {
        var fight = scene(red("a").at(20, 5), distant())
                .terrain(Terrain.Kind.SOLID, 10, 25, 40, 26)
                .start();
        assertThat(fight.move("a", 20, 30).model("a").getPosition().getX()).isLessThan(1800);
    }

    @Test
    void aPointRightBehindAWallMeansItsFarSide() {
        assertThat(behindAWall(red("a"))
                        .move("a", 19, 22.1)
                        .model("a")
                        .getPosition()
                        .getY())
                .isGreaterThan(2200);
    }

    @Test
    void aGoalThatIsShutOffIsApproachedAsNearAsMayBe() {
        var fight = scene(red("a"), distant())
                .terrain(Terrain.Kind.IMPASSABLE, 0, 24, 48, 25)
                .start();
        assertThat(inchesFrom(fight.move("a", 20, 30), "a", 20, 23.5)).isLessThan(1);
    }

    @Test
    void theWayRoundStaysOnTheTable() {
        var fight = scene(red("a").at(1, 20).stat(Stat.M, 16), distant())
                .terrain(Terrain.Kind.SOLID, 0.5, 21, 6, 22)
                .start();
        assertThat(fight.move("a", 1, 23).model("a").getPosition()).isEqualTo(point(1, 23));
    }

    @Test
    void aRushGoesRoundEnemiesAndVehicles() {
        assertThat(battle(red("a"), blue("b").at(18.5, 23).count(3))
                        .take("rush", "a", toward(20, 26))
                        .model("a")
                        .getPosition())
                .isEqualTo(point(20, 26));
        assertThat(battle(red("a"), red("tank").vehicle().longHull().facing(0).at(23, 23), distant())
                        .take("rush", "a", toward(21, 26))
                        .model("a")
                        .getPosition())
                .isEqualTo(point(21, 26));
    }

    @Test
    void aVehicleDrivesRoundABuilding() {
        var fight = scene(red("tank").vehicle().longHull().stat(Stat.M, 16).at(20, 15), distant())
                .terrain(Terrain.Kind.SOLID, 19, 21, 22, 23)
                .start();
        assertThat(fight.move("tank", 20, 29).model("tank").getPosition()).isEqualTo(point(20, 29));
    }

    @Test
    void aReactionMoveGoesRound() {
        var fight = scene(red("a").at(20, 12), blue("b").at(20, 20))
                .terrain(Terrain.Kind.IMPASSABLE, 19.5, 21, 23, 21.5)
                .start()
                .move("a", 20, 13);
        assertThat(fight.take("reposition", "b", toward(19.7, 22.5)).model("b").getPosition())
                .isEqualTo(point(19.7, 22.5));
    }

    @Test
    void passengersWalkRoundTheirTransportFromItsRearDoor() {
        var fight = battle(
                red("tank").vehicle().longHull().facing(0).trait("Rear Access"), red("a").aboard("tank"), distant());
        assertThat(inchesFrom(fight.take("disembark", "a", toward(20, 23)), "a", 20, 23))
                .isZero();
    }

    @Test
    void aUnitThatArrivesGoesRoundWhatStandsBeforeTheEdge() {
        var fight = scene(red("a").inReserves(), red("idle").at(5, 5), distant())
                .terrain(Terrain.Kind.SOLID, 19, 2, 23, 3)
                .start(6);
        assertThat(fight.take("arrive", "a", toward(20, 4)).model("a").getPosition())
                .isEqualTo(point(20, 4));
    }

    @Test
    void aRoutedUnitFallsBackRoundAWall() {
        var fight = scene(
                        red("a").at(24, 20).under(Status.STATUS_ROUTED),
                        red("idle").at(5, 5),
                        distant())
                .terrain(Terrain.Kind.SOLID, 21, 18.4, 30, 19.4)
                .start()
                .dice(6)
                .untilTold("falls back");
        // Of its 10 inches, 3.8 go on getting to the wall's end.
        assertThat(fight.model("a").getPosition().getY()).isBetween(1290, 1330);
    }

    /** The walls are staggered, so that the way winds. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aSquadThatKeepsHeadingForAPointGetsThereInCoherency(int seed) {
        var random = new SplittableRandom(seed);
        double first = random.nextDouble(21, 26);
        double second = random.nextDouble(16, 21);
        var fight = scene(red("a").count(10).stat(Stat.M, 10).at(14, 8), distant())
                .terrain(Terrain.Kind.SOLID, 0, 12, first, 13)
                .terrain(Terrain.Kind.SOLID, second, 19, 48, 20)
                .start();
        for (int turn = 1; turn <= 4; turn++) {
            fight.toTurn(turn, Squad.RED).toStage("move.SELECT").take("rush", "a", toward(26, 28));
        }
        assertThat(fight.models("a")).hasSize(10).allMatch(model -> inchesFrom(fight, model, 26, 28) < 4);
        assertThat(fight.told("Suppressed")).isEmpty();
    }

    @Test
    void antigravModelsThatPassOverFriendsAllEndAnInchFromOtherUnits() {
        Supplier<Fight> start = () -> battle(
                red("a").count(2).is(SubType.ANTIGRAV),
                red("friend").at(20, 22),
                red("other").at(23, 25),
                distant());
        var fight = start.get();
        var over = fight.route("a 1", 20, 25).toBuilder();
        over.getPlacementBuilder().mergeFrom(fight.route("a 2", 21.5, 25).getPlacement());
        assertThat(fight.refusal("move", "a", over.build())).startsWith("a 2 of Red a must end 1\" from other units");
        fight.move("a", 20.75, 25);
        assertThat(fight.models("a"))
                .allMatch(model -> inchesFrom(fight, model, 23, 25) >= 1.98 && inchesFrom(fight, model, 20.75, 25) < 2);
        assertThat(start.get().move("a", 20.75, 20.8).model("a 1").getPosition())
                .as("beside a friend that it did not pass over")
                .isEqualTo(point(20, 20.8));
    }

    @Test
    void aModelsRouteThatIsOnlyADestinationTakesTheWayRound() {
        var fight = scene(red("a"), blue("b").at(45, 45))
                .terrain(Terrain.Kind.SOLID, 19.5, 21.5, 20.5, 22.5)
                .start();
        assertThat(fight.preview("move", "a", fight.route("a", 20, 24)).get(0).getPointsCount())
                .isGreaterThan(1);
        assertThat(fight.refusal("move", "a", fight.route("a", 20, 20.5, 20, 24)))
                .contains("impassable");
        assertThat(fight.take("move", "a", fight.route("a", 20, 24)).model("a").getPosition())
                .isEqualTo(point(20, 24));
    }
}
