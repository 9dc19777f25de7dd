package dev.warptable.battle.scoring;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.BattleEvent;
import org.junit.jupiter.api.Test;

class MarkersTest {

    private static int firstTurn(Scene scene) {
        return scene.start().toTurn(1, BLUE).side(RED).getVictoryPoints();
    }

    private static Fight betweenDepletingMarkers() {
        return scene(red("a"), blue("b").at(40, 40))
                .objective(20, 18, 2)
                .objective(20, 22, 3)
                .depleting()
                .start();
    }

    @Test
    void ofTwoUnitsAtAMarkerTheOneThatScoresMoreHoldsIt() {
        var scene = scene(
                red("van").count(3).at(18.5, 20).rule("Vanguard (2)"),
                red("line").at(20, 24).rule("Line (1)"),
                blue("b").at(40, 40));
        assertThat(firstTurn(scene.objective(20, 22, 3))).isEqualTo(4);
    }

    @Test
    void aUnitMustOutmatchTheEnemyItselfToHoldAContestedMarker() {
        var scene = scene(
                red("van").count(3).at(18.5, 20).rule("Vanguard (2)"),
                red("few").at(22.5, 22),
                blue("b").at(20, 24));
        assertThat(firstTurn(scene.objective(20, 22, 3))).isEqualTo(1);
    }

    @Test
    void aUnitBetweenTwoMarkersLeavesToAFriendTheOneThatTheFriendCanHold() {
        var scene =
                scene(red("wide").count(2), red("friend").at(20, 24), blue("b").at(40, 40));
        assertThat(firstTurn(scene.objective(20, 22, 3).objective(20, 18, 2))).isEqualTo(5);
    }

    @Test
    void anEnemyBetweenTwoMarkersContestsOnlyTheOneWhereItDeniesMost() {
        var scene = scene(
                red("a").at(20, 16),
                red("line").at(20, 24).rule("Line (2)"),
                blue("b").count(3).at(18.5, 20));
        assertThat(firstTurn(scene.objective(20, 18, 3).objective(20, 22, 2))).isEqualTo(3);
    }

    @Test
    void theOwnerChoosesBetweenMarkersThatLoseValue() {
        var fight = betweenDepletingMarkers().toStage("turn.MARKERS");
        assertThat(fight.decision().getOptionsList())
                .extracting(Option::getLabel)
                .containsExactly("Score 3: a at (20\", 22\")", "Score 2: a at (20\", 18\")");
        assertThat(fight.answer("markers/1").side(RED).getVictoryPoints()).isEqualTo(2);
    }

    @Test
    void aStandingAnswerTakesTheMostPoints() {
        var fight = betweenDepletingMarkers()
                .toStage("turn.MARKERS")
                .intervene(RED, "standing-answers", Commands.choice("markers", "Decide for me"));
        assertThat(fight.side(RED).getVictoryPoints()).isEqualTo(3);
    }

    @Test
    void aScoreNamesTheEnemyThatContestedAndBothStrengths() {
        var fight = scene(red("a").count(2), blue("b").at(20, 24))
                .objective(20, 22, 3)
                .start()
                .toTurn(1, BLUE);
        var scored = fight.events(BattleEvent::hasScored).get(0).getScored();
        assertThat(scored.getEnemy()).isEqualTo(fight.id("b"));
        assertThat(scored.getCountsList()).containsExactly(2, 1);
    }
}
