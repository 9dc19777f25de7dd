package dev.warptable.battle.turn;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecondariesTest {
    private static Fight kill(Squad victim) {
        return scene(red("a").rifle(), victim, blue("spare").at(45, 45))
                .secondaries(2, 5, 7, 4)
                .start();
    }

    @Test
    void firstStrikeScoresOnlyInAPlayersFirstTurn() {
        assertThat(kill(blue("b")).dice(6, 6).shootOut("a", "b").side(RED).getVictoryPoints())
                .isEqualTo(4);
        assertThat(kill(blue("b"))
                        .toTurn(2, RED)
                        .dice(6, 6)
                        .shootOut("a", "b")
                        .side(RED)
                        .getVictoryPoints())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"High Command,2", "Lord of War,5", "Warlord,5", "Troops,0"})
    void slayTheWarlordAndGiantKillerGoByRole(String role, int points) {
        assertThat(kill(blue("b").role(role))
                        .toTurn(2, RED)
                        .dice(6, 6)
                        .shootOut("a", "b")
                        .side(RED)
                        .getVictoryPoints())
                .isEqualTo(points);
    }

    @Test
    void anExpendableUnitIsWorthLess() {
        assertThat(kill(blue("b").rule("Expendable (9)"))
                        .dice(6, 6)
                        .shootOut("a", "b")
                        .side(RED)
                        .getVictoryPoints())
                .isEqualTo(1);
    }

    @Test
    void lastManStandingGoesToWhoeverHasMoreUnits() {
        assertThat(kill(blue("b")).toEnd().result().getReason()).isEqualTo("Blue wins, 7 victory points to 0.");
    }

    @Test
    void aSideWithHalfThePointsDoublesItsMarkersInTheLastTurn() {
        var result = scene(red("a"), blue("b").at(20, 40))
                .objective(20, 18, 1)
                .objective(20, 42, 2)
                .secondaries(0, 0, 0, 0)
                .start()
                .toEnd()
                .result();
        assertThat(result.getReason()).isEqualTo("Blue wins, 8 victory points to 5.");
    }

    @Test
    void aDepletingMarkerLosesOneEachTimeItScores() {
        assertThat(scene(red("a"), blue("b").at(40, 40))
                        .objective(20, 18, 3)
                        .depleting()
                        .start()
                        .toEnd()
                        .side(RED)
                        .getVictoryPoints())
                .isEqualTo(6);
    }

    @Test
    void aVanguardUnitHoldsForOnePointAndScoresForShootingAHolderDown() {
        var fight = scene(
                        red("a").rifle().rule("Vanguard (2)"),
                        blue("b"),
                        blue("spare").at(45, 45))
                .objective(20, 18, 3)
                .objective(20, 32, 3)
                .start()
                .dice(6, 6)
                .shootOut("a", "b");
        assertThat(fight.told("Red scores")).extracting(line -> line.charAt(11)).containsExactly('2', '1');
    }
}
