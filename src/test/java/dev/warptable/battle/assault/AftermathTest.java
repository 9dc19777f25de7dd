package dev.warptable.battle.assault;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import java.util.List;
import org.junit.jupiter.api.Test;

class AftermathTest {
    /** A scattered unit passes one as its Shooting phase begins, and one as its Assault phase does. */
    private static final Integer[] COHERENCY_CHECKS = {1, 2, 1, 2};

    /** Red's Walker outnumbers Blue, and wins by 1. The dice follow one missed attack by each model. */
    private static Fight outnumbered(Squad walker, Squad loser, Integer... dice) {
        return battle(
                        walker.is(ModelType.WALKER).wounds(5),
                        loser.inCombat(),
                        red("idle").at(3, 3),
                        blue("spare").at(45, 45))
                .dice(1, 1)
                .dice(dice)
                .toStage("resolution.AFTERMATH");
    }

    /** Red's first model slays Blue's only one. */
    private static Fight massacre(Squad red, Integer... checks) {
        return battle(
                        red,
                        blue("b").inCombat(),
                        red("idle").at(3, 3),
                        blue("spare").at(45, 45))
                .dice(checks)
                .dice(6, 6)
                .untilTold("massacre");
    }

    private static Squad slayer() {
        return red("a").sword().stat(Stat.I, 5);
    }

    private static List<String> verbs(Fight fight) {
        return fight.decision().getOptionsList().stream()
                .map(option -> option.getId().replaceAll(":.*", ""))
                .toList();
    }

    @Test
    void theWinnerHoldsByDefaultAndMayFallBack() {
        var fight = outnumbered(red("a"), blue("b")).pass();
        assertThat(fight.decision().getSeat()).isEqualTo(RED);
        assertThat(verbs(fight)).containsExactly("hold", "fall-back");
        assertThat(fight.take("fall-back", "a").story()).contains("Red a falls back.");
        assertThat(fight.unit("b").getLocked()).isFalse();
    }

    @Test
    void aWinnerWithAStandingAnswerHoldsUnasked() {
        var fight = outnumbered(red("a"), blue("b"))
                .intervene(RED, "standing-answers", Commands.choice("aftermath", "Decide for me"))
                .pass();
        assertThat(fight.turn().getActiveSeat()).isEqualTo(BLUE);
        assertThat(fight.unit("a").getLocked()).isTrue();
    }

    @Test
    void aWinnerThatCanOnlyHoldIsNotAsked() {
        var fight = battle(red("a").count(2).is(ModelType.AUTOMATA), blue("b").inCombat())
                .toStage("resolution.AFTERMATH")
                .pass();
        assertThat(fight.turn().getActiveSeat()).isEqualTo(BLUE);
    }

    @Test
    void afterATieTheActivePlayerChoosesLastAndNobodyGivesChase() {
        var fight = battle(red("a"), blue("b").inCombat()).toStage("resolution.AFTERMATH");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(verbs(fight.take("fall-back", "b"))).containsExactly("hold", "fall-back");
    }

    @Test
    void aUnitWithNoRoomToDisengageHoldsAndTheLogSaysWhy() {
        var fight = scene(red("a").is(ModelType.WALKER).wounds(5), blue("b").inCombat())
                .terrain(Terrain.Kind.SOLID, 10, 21.6, 30, 23)
                .terrain(Terrain.Kind.SOLID, 10, 18, 30, 19.4)
                .terrain(Terrain.Kind.SOLID, 10, 19.4, 19.4, 21.6)
                .terrain(Terrain.Kind.SOLID, 20.6, 19.4, 30, 21.6)
                .start()
                .toStage("resolution.AFTERMATH")
                .take("disengage", "b", toward(20, 48));
        assertThat(fight.told("Blue b fails to Disengage"))
                .singleElement()
                .asString()
                .contains("no place", "Holds");
        assertThat(fight.told("Routed")).isEmpty();
        assertThat(fight.pass().unit("b").getLocked()).isTrue();
    }

    @Test
    void aPursuitThatFallsShortSaysByHowMuch() {
        var fight = outnumbered(red("a"), blue("b"), 6, 5, 6).dice(2).take("pursue", "a");
        assertThat(fight.story()).contains("Red a fails to catch Blue b: its pursuit of up to 6\" ends 4\" short.");
    }

    @Test
    void aPursuitGoesAfterTheNearestUnitThatFellBack() {
        var fight = battle(
                        red("a").count(2).is(ModelType.WALKER).wounds(5).spaced(2.9),
                        blue("b").inCombat(),
                        blue("c").at(22.9, 21),
                        blue("spare").at(45, 45),
                        red("idle").at(3, 3))
                .dice(1, 1, 1, 1, 6, 5, 6, 1)
                .toStage("resolution.AFTERMATH");
        assertThat(fight.refusal("pursue", "a", fight.units("target", "b"))).isNotEmpty();
        assertThat(fight.dice(6).take("pursue", "a").unit("c").getLocked()).isTrue();
    }

    @Test
    void aPursuitThatArrivesCountsAsACharge() {
        var fight = outnumbered(red("a").rule("Trample"), blue("b"), 6, 5, 1)
                .dice(6)
                .take("pursue", "a");
        assertThat(fight.told("from Trample on Blue b")).hasSize(1);
    }

    @Test
    void theWinnerOfAMassacreCanOnlyConsolidate() {
        var fight = massacre(slayer());
        assertThat(fight.told("The combat of")).containsExactly("The combat of Red a and Blue b is a massacre by Red.");
        assertThat(verbs(fight)).containsExactly("hold", "consolidate");
    }

    @Test
    void aScatteredWinnerClosesRanksByDefault() {
        var fight = massacre(slayer().and("straggler").spaced(6), COHERENCY_CHECKS);
        assertThat(fight.decision().getOptions(0).getLabel()).isEqualTo("Close ranks");
        assertThat(fight.pass().story()).contains("Red a consolidates.");
        assertThat(Plane.distance(
                        fight.model("a").getPosition(), fight.model("straggler").getPosition()))
                .isLessThan(300);
    }

    @Test
    void aWinnerTooScatteredToCloseRanksStaysAndTheLogSaysWhy() {
        var fight = battle(
                        slayer().and("straggler").spaced(25),
                        blue("b").inCombat(),
                        red("idle").at(3, 3),
                        blue("spare").at(45, 45))
                .dice(COHERENCY_CHECKS)
                .dice(6, 6)
                .toTurn(1, BLUE);
        assertThat(fight.told("Red a finds no place to Consolidate")).hasSize(1);
    }

    @Test
    void aUnitWithNoMovementCannotBreakOff() {
        assertThat(outnumbered(red("a"), blue("b").stat(Stat.M, 0)).refusal("disengage", "b"))
                .contains("Movement 0");
    }

    @Test
    void aUnitConsolidatesAsFarAsItsInitiativeNow() {
        var fight = massacre(slayer().stat(Stat.I, 6).rule("Weakened (I)")).take("consolidate", "a", toward(20, 0));
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 15));
    }

    /** Red stands between Blue's one model and Blue's table edge, and breaks it. */
    private static Fight cutOff(Scene scene) {
        return scene.start().dice(1, 1, 1, 1, 1, 1, 1, 1, 6, 5, 1).untilTold("rolls [1] to fall back");
    }

    private static Scene behindEnemyLines() {
        return scene(
                red("a").count(7).spaced(1.1).at(16.7, 21),
                red("idle").at(3, 3),
                blue("b").at(20, 20),
                blue("spare").at(45, 45));
    }

    @Test
    void aUnitFallsBackThroughTheEnemiesThatItLeaves() {
        var fight = cutOff(behindEnemyLines());
        assertThat(Plane.distance(fight.model("b").getPosition(), point(20, 20)))
                .isGreaterThan(490);
        assertThat(fight.unit("b").getLocked()).isFalse();
    }

    @Test
    void aUnitWithNoRoomToFallBackStaysLockedAndTheLogSaysSo() {
        var fight = cutOff(behindEnemyLines()
                .terrain(Terrain.Kind.SOLID, 0, 21.6, 48, 30)
                .terrain(Terrain.Kind.SOLID, 0, 10, 48, 19.4)
                .terrain(Terrain.Kind.SOLID, 0, 19.4, 16, 21.6)
                .terrain(Terrain.Kind.SOLID, 24, 19.4, 48, 21.6));
        assertThat(fight.told("Blue b finds no room"))
                .singleElement()
                .asString()
                .contains("still locked");
    }
}
