package dev.warptable.battle.movement;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrivingTest {
    private static final String LANCE = "R: 24, FP: 1, RS: 9, D: 3";

    private static Fight ram(Squad victim) {
        return battle(
                        red("tank").vehicle().stat(Stat.M, 12),
                        victim.at(20, 25),
                        blue("spare").at(45, 45))
                .move("tank", 20, 32);
    }

    @Test
    void aVehiclePointsTheWayItDroveUnlessItsOwnerPivotsItWhichIsNotMoving() {
        Supplier<Fight> start = () ->
                battle(red("tank").vehicle().rifle("Heavy (FP)"), blue("b").at(20, 40));
        assertThat(start.get().move("tank", 10, 20).model("tank").getFacing()).isEqualTo(180);
        var pivoted = start.get().take("move", "tank", Commands.number("facing", 45));
        assertThat(pivoted.model("tank").getFacing()).isEqualTo(45);
        assertThat(pivoted.shootOut("tank", "b").told("2 shots")).hasSize(1);
    }

    @Test
    void drivingThroughAUnitInflictsADieOfHits() {
        assertThat(ram(blue("b").wounds(9)).dice(3, 2, 2, 1).pass().model("b").getWounds())
                .isEqualTo(7);
    }

    @Test
    void deathOrGloryStopsTheVehicleOrCostsTheHeroItsLife() {
        Function<Integer, Fight> glory =
                face -> ram(blue("b").gun("Lance", LANCE).wounds(5))
                        .dice(face)
                        .take("death-or-glory", "b", Commands.choice("weapon", "Lance"));
        assertThat(glory.apply(4).story()).contains("Red tank is destroyed.").doesNotContain("Blue b is destroyed.");
        assertThat(glory.apply(1).story()).contains("Blue b is destroyed.");
    }

    @Test
    void passengersUseOnlyFacingsWithAnAccessPoint() {
        Function<Double, Fight> beside = y -> battle(
                red("carrier").vehicle().trait("Rear Access"),
                red("a").at(20, y),
                blue("b").at(45, 45));
        assertThat(beside.apply(17.0).offers("embark", "a")).isTrue();
        assertThat(beside.apply(24.0).offers("embark", "a")).isFalse();
    }

    @Test
    void theirOwnerChoosesWhereTheyLeaveAWreckBeforeItExplodes() {
        var fight = battle(
                        red("gun").gun("Lance", LANCE),
                        blue("carrier").vehicle().rule("Explodes (2+)"),
                        blue("a").aboard("carrier").wounds(9))
                .dice(6, 6)
                .shoot("gun", "carrier");
        fight.dice(1, 2, 6).take("bail-out", "a", fight.route("a", 22.5, 30));
        assertThat(fight.told("from the explosion on Blue a"))
                .singleElement()
                .asString()
                .startsWith("3 hits");
    }

    @Test
    void aRapidVehicleRushesSixInchesMore() {
        assertThat(battle(red("tank").vehicle().is(SubType.RAPID), blue("b").at(45, 45))
                        .take("rush", "tank", toward(20, 0))
                        .model("tank")
                        .getPosition())
                .isEqualTo(point(20, 4));
    }

    @ParameterizedTest
    @CsvSource({"Dozer blade,1", "Trailblazer,1", "Move Through Cover,0"})
    void someUnitsAreNotSlowedByTerrainAndSomeNotEndangered(String rule, int tests) {
        var fight = scene(red("a").rule(rule), blue("b").at(45, 45))
                .terrain(Terrain.Kind.DANGEROUS, 10, 21, 30, 23)
                .start()
                .move("a", 20, 40);
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 26));
        assertThat(fight.told("dangerous terrain")).hasSize(tests);
    }

    @Test
    void aBattlesmithRepairsAMachineOnAnIntelligenceCheckOnceATurn() {
        var fight = battle(
                red("smith").rule("Battlesmith (1)"),
                red("tank").vehicle().at(25, 20).under(STATUS_PINNED).under(STATUS_STUNNED),
                blue("b"));
        assertThat(fight.take("repair", "smith", Commands.choice("task", "Remove statuses"))
                        .statuses("tank"))
                .hasSize(1);
        assertThat(fight.offers("repair", "smith")).isFalse();
    }

    private static Fight gloryInTheWay(Integer... dice) {
        return battle(
                        red("tank").vehicle().stat(Stat.M, 14),
                        blue("behind").at(20, 29).wounds(9),
                        blue("b").at(20, 25).gun("Lance", LANCE).and("mate").wounds(9),
                        red("a").aboard("tank"))
                .move("tank", 20, 34)
                .dice(dice)
                .take("death-or-glory", "b", Commands.choice("weapon", "Lance"));
    }

    @Test
    void aVehicleThatDeathOrGloryWrecksIsWreckedWhereItMetTheUnit() {
        var fight = gloryInTheWay(6).take("bail-out", "a", toward(20, 0));
        assertThat(fight.model("a").getPosition().getY()).isBetween(1990, 2010);
    }

    @Test
    void aVehicleThatDeathOrGloryPinsStaysInContactAndHitsNoUnitFurtherOn() {
        var fight = gloryInTheWay(3, 3);
        assertThat(fight.statuses("tank")).containsExactly(STATUS_PINNED);
        assertThat(fight.model("tank").getPosition().getY()).isBetween(2245, 2251);
        assertThat(fight.told("from Red tank on")).singleElement().asString().doesNotContain("behind");
    }

    @Test
    void aVehicleThatSurvivesDeathOrGloryFinishesItsMove() {
        assertThat(gloryInTheWay(1).model("tank").getPosition()).isEqualTo(point(20, 34));
    }

    @Test
    void aVehicleDrivesThroughACombatAndHitsOnlyTheEnemy() {
        var fight = battle(
                red("tank").vehicle().stat(Stat.M, 14).at(20, 14),
                red("a"),
                blue("b").inCombat().wounds(9));
        fight.take("move", "tank", fight.route("tank", 20, 15, 20, 27));
        assertThat(fight.told("from Red tank on")).singleElement().asString().contains("on Blue b");
    }
}
