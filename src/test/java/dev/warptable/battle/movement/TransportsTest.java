package dev.warptable.battle.movement;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TransportsTest {
    private static Squad carrier() {
        return red("carrier").vehicle().at(20, 17);
    }

    private static Fight beside(Squad unit, Squad carrier) {
        return battle(unit, carrier, blue("enemy").at(45, 45));
    }

    @Test
    void aUnitWithinTwoInchesEmbarksAndCannotLeaveInThatPhase() {
        var fight = beside(red("a").count(2), carrier()).take("embark", "a");
        assertThat(fight.models("a")).isEmpty();
        assertThat(fight.refusal("disembark", "a")).contains("in which it embarked");
    }

    @Test
    void itMustBeCloseWholeInfantryAndFit() {
        Stream.of(
                        red("a").count(4),
                        red("a").is(ModelType.CAVALRY),
                        red("a").count(2).rule("Bulky (4)"))
                .forEach(unit -> assertThat(beside(unit, carrier()).offers("embark", "a"))
                        .isFalse());
        assertThat(beside(red("a").count(2).rule("Bulky (3)"), carrier()).offers("embark", "a"))
                .isTrue();
        assertThat(beside(red("a").rule("Bulky (2)"), carrier().rule("Light Transport"))
                        .offers("embark", "a"))
                .isFalse();
    }

    @Test
    void aTransportCarriesOneUnit() {
        assertThat(battle(red("a"), carrier(), red("b").aboard("carrier"), blue("enemy"))
                        .offers("embark", "a"))
                .isFalse();
    }

    @Test
    void passengersRideAlongThenDisembarkFromTheHullAndMove() {
        var fight = beside(red("a").aboard("carrier"), carrier())
                .move("carrier", 20, 7)
                .take("disembark", "a", toward(40, 7));
        assertThat(fight.model("a").getPosition()).isEqualTo(point(28.5, 7));
    }

    @Test
    void disembarkingInvitesReposition() {
        assertThat(battle(red("a").aboard("carrier"), carrier(), blue("enemy"))
                        .take("disembark", "a", toward(20, 22))
                        .offers("reposition", "enemy"))
                .isTrue();
    }

    @Test
    void passengersCannotBeShotButSpillFromAWreckAndCheckOrArePinned() {
        var fight = battle(
                        red("gun").gun("Lance", "R: 24, FP: 1, RS: 9, D: 3"),
                        blue("carrier").vehicle(),
                        blue("a").count(3).aboard("carrier"),
                        blue("idle").at(45, 45))
                .toStage("shooting.SELECT");
        assertThat(fight.refusal("shoot", "gun", fight.units("target", "a"))).contains("on the battlefield");
        fight.dice(6, 6, 6, 5).shootOut("gun", "carrier");
        assertThat(fight.models("a")).hasSize(3);
        assertThat(fight.statuses("a")).containsExactly(STATUS_PINNED);
    }

    @Test
    void reservesArriveOnAThreeFromTheirOwnEdgeAndMoveNoMore() {
        var fight = scene(red("a").inReserves(), red("b").inReserves(), red("idle"), blue("enemy"))
                .start(3, 2);
        assertThat(fight.refusal("arrive", "b")).isEqualTo("The unit failed its Reserves roll.");
        assertThat(fight.take("arrive", "a", toward(24, 20))
                        .model("a")
                        .getPosition()
                        .getY())
                .isBetween(1, 600);
        assertThat(fight.refusal("move", "a")).contains("had its move");
    }

    @Test
    void aTransportAndItsPassengersShareOneReservesRoll() {
        var fight = scene(carrier().inReserves(), red("a").aboard("carrier"), red("idle"), blue("enemy"))
                .start(3)
                .pass();
        assertThat(fight.told("Reserves roll")).hasSize(1);
        assertThat(fight.offers("disembark", "a")).isTrue();
    }

    @Test
    void passengersAreNotSetDownWithinAnInchOfAnEnemy() {
        Function<Squad, Fight> besieged =
                enemy -> battle(red("a").aboard("carrier"), carrier().trait("Rear Access"), enemy)
                        .take("disembark", "a", toward(20, 5));
        assertThat(besieged.apply(blue("enemy").count(5).at(18, 13.6).spaced(1)).models("a"))
                .isEmpty();
        assertThat(besieged.apply(blue("enemy").at(18.8, 13.6)).models("a")).hasSize(1);
    }
}
