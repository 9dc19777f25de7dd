package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reaction fire and volleys. */
class FireOutOfTurnTest {
    private static final String LANCE = "R: 24, FP: 1, RS: 8, D: 1";

    /** The tank misses, and the answering lance hits and glances. */
    private static Fight glanceBack(Squad tank, int table) {
        return battle(tank.vehicle().rifle(), blue("b").gun("Lance", LANCE))
                .shoot("a", "b")
                .dice(1, 6, 4, table)
                .take("return-fire", "b")
                .finishAttack();
    }

    @Test
    void aGlanceFromReactionFireGivesNoStatus() {
        var fight = glanceBack(red("a"), 3);
        assertThat(fight.told("1 glancing")).hasSize(1);
        assertThat(fight.statuses("a")).isEmpty();
    }

    @Test
    void suchAGlanceStillCostsAHullPointForAStatusThatTheVehicleHas() {
        assertThat(glanceBack(red("a").under(STATUS_PINNED), 3).model("a").getWounds())
                .isEqualTo(2);
        assertThat(glanceBack(red("a").under(STATUS_PINNED), 1).statuses("a")).containsExactly(STATUS_PINNED);
    }

    @Test
    void aGlanceFromAVolleyGivesNoStatus() {
        var fight = battle(
                        red("a").gun("Lance", LANCE + ", traits: [Assault]"),
                        blue("b").vehicle())
                .toStage("charges.SELECT")
                .dice(6, 4, 3)
                .charge("a", "b")
                .finishAttack();
        assertThat(fight.told("1 glancing")).hasSize(1);
        assertThat(fight.statuses("b")).isEmpty();
    }

    @Test
    void aPintleWeaponFiresInAVolleyAndATurretWeaponDoesNot() {
        var tank = blue("b")
                .vehicle()
                .gun("Pintle gun", LANCE + ", traits: [Pintle Mounted]")
                .gun("Turret gun", LANCE + ", traits: [Turret Mounted]");
        var fight = battle(red("a"), tank).charge("a", "b").toTurn(1, BLUE);
        assertThat(fight.told("Pintle gun, ")).hasSize(1);
        assertThat(fight.told("Turret gun, ")).isEmpty();
    }

    @Test
    void shockGivesNoStatusInReactionFire() {
        var fight = battle(red("a").vehicle().rifle(), blue("b").rifle("Shock (Pinned)"))
                .shoot("a", "b")
                .dice(1, 6)
                .take("return-fire", "b")
                .finishAttack();
        assertThat(fight.told("from Rifle")).hasSize(1);
        assertThat(fight.statuses("a")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true,1", "false,2"})
    void aChargedUnitCountsAsStationaryOnlyIfItStoodStillInItsOwnTurn(boolean moves, int shots) {
        var fight = battle(
                red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 1, rules: [Heavy (FP)], traits: [Assault]"), blue("b"));
        (moves ? fight.move("a", 21, 20) : fight)
                .toTurn(1, BLUE)
                .charge("b", "a")
                .toTurn(2, RED);
        assertThat(fight.told("Gun, ")).singleElement().asString().contains(shots + " snap shot");
    }
}
