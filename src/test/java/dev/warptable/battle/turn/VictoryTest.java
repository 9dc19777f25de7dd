package dev.warptable.battle.turn;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VictoryTest {
    private static int scored(Squad... squads) {
        return scene(squads)
                .objective(20, 22, 3)
                .start()
                .dice(6, 5)
                .toTurn(1, BLUE)
                .side(RED)
                .getVictoryPoints();
    }

    @Test
    void playersAlternateForFourBattleTurnsAndEqualPointsDraw() {
        var fight = battle(red("a"), blue("b")).toEnd();
        assertThat(fight.told("Active player"))
                .extracting(line -> line.substring(5, 9))
                .containsExactly("1: R", "1: B", "2: R", "2: B", "3: R", "3: B", "4: R", "4: B");
        assertThat(fight.result().getWinnersList()).isEmpty();
    }

    @Test
    void aUnitWithinThreeInchesScoresInEachOfItsOwnTurnsAndMostPointsWin() {
        var result = scene(red("a"), blue("b"))
                .objective(20, 23.4, 3)
                .start()
                .toEnd()
                .result();
        assertThat(result.getWinnersList()).containsExactly(RED);
        assertThat(result.getReason()).isEqualTo("Red wins, 12 victory points to 0.");
        assertThat(scored(red("a").at(20, 18.4), blue("b"))).isZero();
    }

    @Test
    void statusesVehiclesCavalryAutomataAndHeedlessUnitsHoldNothing() {
        Stream.of(
                        red("a").under(STATUS_STUNNED),
                        red("a").vehicle().at(20, 19),
                        red("a").is(ModelType.CAVALRY),
                        red("a").is(ModelType.AUTOMATA),
                        red("a").rule("Heedless"))
                .forEach(unit -> assertThat(scored(unit, blue("b"))).isZero());
    }

    @Test
    void theStrongerUnitTakesAContestedMarkerAndATieScoresNobody() {
        assertThat(scored(red("a").count(2), blue("b").at(20, 24))).isEqualTo(3);
        assertThat(scored(red("a"), blue("b").at(20, 24))).isZero();
    }

    @Test
    void lineAddsStrengthAndPointsAndSupportUnitCapsThem() {
        assertThat(scored(red("a").rule("Line (2)"), blue("b").count(2).at(20, 24)))
                .isEqualTo(5);
        assertThat(scored(red("a").rule("Support Unit (1)"), blue("b"))).isEqualTo(1);
    }

    @Test
    void aUnitHoldsOnlyOneMarker() {
        assertThat(scene(red("a"), blue("b"))
                        .objective(20, 18, 1)
                        .objective(20, 22, 3)
                        .start()
                        .toTurn(1, BLUE)
                        .side(RED)
                        .getVictoryPoints())
                .isEqualTo(3);
    }

    @Test
    void anEmptyTableEndsTheBattleAtTheEndOfTheBattleTurnAndReservesDoNotCount() {
        var fight = battle(red("a").rifle(), blue("b"), blue("late").inReserves())
                .dice(6, 6)
                .shootOut("a", "b");
        assertThat(fight.told("Active player")).hasSize(2);
        assertThat(fight.result().getReason()).isEqualTo("Sudden Death. Red wins, 3 victory points to 0.");
    }
}
