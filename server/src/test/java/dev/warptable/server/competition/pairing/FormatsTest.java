package dev.warptable.server.competition.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Placing;
import dev.warptable.proto.Tiebreak;
import dev.warptable.proto.TournamentFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    @Test
    void aPairDownAndAByeSayWhy() {
        Event event = new Event(7);
        event.play(Event::lowerNumberWins);
        event.entrant(event.order().get(0)).setDropped(true);
        event.entrant(event.order().get(6)).setDropped(true);
        assertThat(event.next().tables())
                .map(Pairing::getNote)
                .anyMatch(
                        note -> note.matches(
                                "P\\d \\(3 points\\) is paired down to P\\d \\(0\\): an odd number of players \\(3\\) have 3 points or more\\."))
                .endsWith("The bye, as the lowest placed.");
    }

    @Test
    void aBracketGivesTheTopSeedsTheByesAndKeepsThemApartUntilTheFinal() {
        Event event = new Event(6);
        event.plan.setFormat(TournamentFormat.TOURNAMENT_FORMAT_ELIMINATION);
        assertThat(Event.names(event.play(Event::lowerNumberWins))).containsExactly("4-5", "3-6", "1", "2");
        assertThat(Event.names(event.play(table -> GameOutcome.GAME_OUTCOME_DRAW)))
                .containsExactly("1-4", "2-3");
        assertThat(Event.names(event.play(table -> GameOutcome.GAME_OUTCOME_B_WINS)))
                .containsExactly("1-2");
        assertThat(event.isOver()).isTrue();
        assertThat(event.field().placings()).map(Placing::getReached).containsExactly(1, 2, 4, 4, 8, 8);
        assertThat(event.order()).startsWith(2, 1);
    }

    @Test
    void theCutPassesOverWhoeverHasDroppedAndItsWinnerComesFirst() {
        Event event = new Event(8);
        event.plan.setTopCut(4);
        for (int round = 0; round < 3; round++) {
            event.play(Event::lowerNumberWins);
        }
        List<Integer> swiss = event.order();
        event.entrant(swiss.get(1)).setDropped(true);
        assertThat(event.next().seeded()).containsExactly(swiss.get(0), swiss.get(2), swiss.get(3), swiss.get(4));
        int points = event.placing(swiss.get(4)).getPoints();
        event.play(table -> GameOutcome.GAME_OUTCOME_B_WINS);
        event.entrant(swiss.get(3)).setDropped(true);
        assertThat(event.play(Event::lowerNumberWins)).singleElement().matches(table -> !table.hasB());
        assertThat(event.isOver()).isTrue();
        assertThat(event.field().placings().get(0))
                .extracting(Placing::getEntrant, Placing::getPoints)
                .containsExactly(swiss.get(4), points);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 8})
    void inARoundRobinEveryoneMeetsOnceAndTheSeatsAreSharedOut(int players) {
        Event event = new Event(players);
        event.plan.setFormat(TournamentFormat.TOURNAMENT_FORMAT_ROUND_ROBIN);
        while (!event.isOver()) {
            event.play(Event::lowerNumberWins);
        }
        assertThat(Event.names(event.tables))
                .doesNotHaveDuplicates()
                .hasSize(players * (players - 1) / 2 + players % 2 * players);
        assertThat(event.field().ready()).allMatch(player -> Math.abs(player.firstSeats) <= 1);
    }

    @Test
    void opponentsMatchWinPercentageHasItsFloor() {
        int[][] records = {{4, 4, 0}, {7, 1, 0}, {1, 3, 1}, {3, 3, 1}, {6, 2, 0}, {5, 2, 1}, {4, 3, 1}, {6, 1, 1}};
        Event event = new Event(10);
        event.plan.addTiebreaks(Tiebreak.TIEBREAK_OPPONENTS_MATCH_WINS);
        for (int opponent = 1; opponent <= records.length; opponent++) {
            int[] record = records[opponent - 1];
            event.game(9, opponent, 1, 0);
            for (int game = 1; game < record[0] + record[1] + record[2]; game++) {
                event.game(opponent, 10, game <= record[0] ? 2 : game < record[0] + record[1] ? 0 : 1, 1);
            }
        }
        assertThat(event.placing(9).getTiebreaks(0)).isCloseTo(0.616399, within(0.0000005));
    }

    @Test
    void aWinWithNoGameScoresTheAverageAndAddsNoOpponent() {
        Event event = new Event(4);
        event.plan.addAllTiebreaks(List.of(
                Tiebreak.TIEBREAK_VICTORY_POINTS, Tiebreak.TIEBREAK_STRENGTH_OF_SCHEDULE, Tiebreak.TIEBREAK_BUCHHOLZ));
        GameResult.Builder unplayed = GameResult.newBuilder()
                .setOutcome(GameOutcome.GAME_OUTCOME_A_WINS)
                .setUnplayed(true);
        event.game(1, 2, 10, 3)
                .game(1, 3, 4, 4)
                .game(1, 0, unplayed)
                .game(1, 4, unplayed)
                .game(2, 3, 5, 0)
                .game(2, 4, 1, 0);
        assertThat(event.placing(1).getPoints()).isEqualTo(10);
        assertThat(event.placing(1).getTiebreaksList()).containsExactly(28.0, (6.0 / 3 + 1.0 / 2) / 2, 7.0);
    }

    @Test
    void tiebreaksApplyInTheOrganisersOrderAndHeadToHeadOnlyAmongThoseStillLevel() {
        Event event =
                new Event(4).game(2, 1, 1, 0).game(1, 3, 9, 0).game(4, 2, 1, 0).game(4, 3, 1, 0);
        event.plan.addAllTiebreaks(List.of(Tiebreak.TIEBREAK_HEAD_TO_HEAD, Tiebreak.TIEBREAK_VICTORY_POINTS));
        assertThat(event.order()).containsExactly(4, 2, 1, 3);
        event.plan
                .clearTiebreaks()
                .addAllTiebreaks(List.of(Tiebreak.TIEBREAK_VICTORY_POINTS, Tiebreak.TIEBREAK_HEAD_TO_HEAD));
        assertThat(event.order()).containsExactly(4, 1, 2, 3);
        assertThat(event.placing(2).getTiebreaks(1)).isZero();
    }
}
