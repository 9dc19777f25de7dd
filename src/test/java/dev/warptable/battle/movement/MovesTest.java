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
import dev.warptable.battle.pack.Terrain;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovesTest {
    private static Squad distant() {
        return blue("enemy").at(45, 45);
    }

    @Test
    void aUnitMovesOnceUpToItsMovementKeepingFormation() {
        var fight = battle(red("a").count(3), red("idle").at(5, 5), distant()).move("a", 21.5, 40);
        assertThat(fight.model("a 1").getPosition()).isEqualTo(point(20, 26));
        assertThat(fight.model("a 3").getPosition()).isEqualTo(point(23, 26));
        assertThat(fight.refusal("move", "a")).isEqualTo("The unit has had its move in this phase.");
    }

    @Test
    void distanceIsMeasuredAlongThePath() {
        var fight = battle(red("a"), distant());
        assertThat(fight.refusal("move", "a", fight.route("a", 24, 20, 24, 23)))
                .isEqualTo("Red a cannot move that far.");
        assertThat(fight.take("move", "a", fight.route("a", 24, 20, 24, 22))
                        .model("a")
                        .getPosition())
                .isEqualTo(point(24, 22));
    }

    @Test
    void aRushAddsInitiativeAndForbidsShooting() {
        var fight = battle(
                        red("a").rifle(),
                        red("b").rifle().at(30, 25),
                        blue("enemy").at(30, 45))
                .take("rush", "a", toward(20, 48));
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 30));
        assertThat(fight.toStage("shooting.SELECT").refusal("shoot", "a"))
                .isEqualTo("A unit that Rushed cannot shoot.");
    }

    @Test
    void lightUnitsRushFurtherAndThenSnapShootWhileHeavyOnesAndVehiclesCannotRush() {
        var fight = battle(
                red("a").rifle().is(SubType.LIGHT),
                red("b").is(SubType.HEAVY).at(5, 5),
                red("c").vehicle().at(10, 5),
                blue("enemy").at(35, 45));
        assertThat(fight.refusal("rush", "b")).contains("Heavy");
        assertThat(fight.refusal("rush", "c")).contains("Vehicles");
        assertThat(fight.take("rush", "a", toward(20, 48)).model("a").getPosition())
                .isEqualTo(point(20, 32));
        assertThat(fight.shootOut("a", "enemy").told("snap shot")).hasSize(1);
    }

    @Test
    void aMoveMustEndInCoherencyWhichIsLooserForSkirmishers() {
        var fight =
                battle(red("a").count(2), red("b").count(2).is(SubType.SKIRMISH).at(20, 10), distant());
        assertThat(fight.refusal("move", "a", fight.route("a 2", 23.5, 20))).contains("coherency", "2\"");
        assertThat(fight.take("move", "b", fight.route("b 2", 23.5, 10))
                        .model("b 2")
                        .getPosition())
                .isEqualTo(point(23.5, 10));
    }

    @Test
    void aScatteredUnitRegroupsWhenItMovesAndIsSuppressedIfItDoesNot() {
        Supplier<Fight> scattered = () -> battle(red("a").count(3).spaced(5), distant());
        assertThat(scattered.get().move("a", 25, 20).told("Suppressed")).isEmpty();
        assertThat(scattered.get().pass().story()).contains("Red a is Suppressed by broken coherency.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20   | 23.1 | must stay more than 1" from enemies
            21.5 | 25.5 | must stay more than 1" from enemies
            18   | 20.2 | cannot end on another model
            20   | 18   | cannot end on an objective marker
            22.5 | 20   | cannot enter impassable terrain
            25   | 20   | cannot cross impassable terrain
            """)
    void anExactRouteIsRefusedWithTheRuleThatItBreaks(double x, double y, String rule) {
        var fight = scene(red("a"), red("friend").at(18, 20), blue("enemy").at(20, 25))
                .objective(20, 18, 1)
                .terrain(Terrain.Kind.IMPASSABLE, 22, 19, 23, 21)
                .start();
        assertThat(fight.refusal("move", "a", fight.route("a", x, y))).isEqualTo("Red a " + rule + ".");
    }

    @Test
    void aPathMayNotBrushAnEnemyCrossAVehicleOrLeaveTheTable() {
        var fight = battle(
                red("a").stat(Stat.M, 12).at(3, 20),
                red("tank").vehicle().at(3, 16),
                blue("enemy").at(4.5, 24));
        assertThat(fight.refusal("move", "a", fight.route("a", 3, 21, 3, 28))).contains("within 1\" of an enemy");
        assertThat(fight.refusal("move", "a", fight.route("a", 3, 19.5, 3, 12))).contains("through a vehicle");
        assertThat(fight.refusal("move", "a", fight.route("a", -1, 20, 2, 20))).contains("stay on the table");
    }

    @Test
    void difficultTerrainCostsTwoInchesExceptForAntigrav() {
        var fight = scene(red("a"), red("b").is(SubType.ANTIGRAV).at(24, 20), distant())
                .terrain(Terrain.Kind.LIGHT_COVER, 10, 22, 30, 23)
                .start();
        assertThat(fight.refusal("move", "a", fight.route("a", 20, 24.5))).contains("difficult terrain");
        assertThat(fight.move("a", 20, 40).model("a").getPosition()).isEqualTo(point(20, 24));
        assertThat(fight.move("b", 24, 40).model("b").getPosition()).isEqualTo(point(24, 26));
    }

    @Test
    void dangerousTerrainWoundsEachModelThatRollsAOneThroughItsArmour() {
        var fight = scene(
                        red("a").count(2).stat(Stat.SAV, 2),
                        red("tank").vehicle().at(30, 19),
                        distant())
                .terrain(Terrain.Kind.DANGEROUS, 10, 22, 40, 23)
                .start();
        assertThat(fight.dice(2, 1).move("a", 20.75, 23).models("a")).containsExactly("a 1");
        assertThat(fight.dice(1).move("tank", 30, 24).model("tank").getWounds()).isEqualTo(2);
    }

    @Test
    void aPreviewShowsTheRoutesThatTheMoveThenTakes() {
        var fight = scene(red("a").count(5), distant())
                .terrain(Terrain.Kind.SOLID, 22, 23, 24, 25)
                .start();
        var routes = fight.preview("move", "a", toward(23, 30));
        fight.move("a", 23, 30);
        assertThat(routes)
                .extracting(route -> route.getPoints(route.getPointsCount() - 1))
                .containsExactlyInAnyOrderElementsOf(fight.models("a").stream()
                        .map(name -> fight.model(name).getPosition())
                        .toList());
    }

    @Test
    void aUnitThatEndsWhereItBeganHasNotMoved() {
        var fight = scene(red("a").rifle("Heavy (FP)"), blue("b").at(20, 40))
                .terrain(Terrain.Kind.DANGEROUS, 19, 19, 21, 21)
                .start();
        fight.take("move", "a", fight.route("a", 21, 20, 20, 20));
        assertThat(fight.told("dangerous")).isEmpty();
        assertThat(fight.shootOut("a", "b").told("2 shots")).hasSize(1);
    }

    @Test
    void aUnitThatIsMadeToFallBackButIsNotRoutedMakesNoCheckAtTheEdge() {
        var fight = scene(
                        red("a").psyker("Mind-burst").at(20, 35),
                        blue("b").at(20, 46).willpower(0))
                .start()
                .toStage("move.SELECT")
                .cast("Mind-burst", "a", "b");
        assertThat(fight.model("b").getPosition().getY()).isGreaterThan(4740);
        assertThat(fight.told("table edge")).isEmpty();
        assertThat(fight.statuses("b")).isEmpty();
    }
}
