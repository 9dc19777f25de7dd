package dev.warptable.server.competition.pairing;

import dev.warptable.proto.Contender;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Placing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.Scoring;
import dev.warptable.proto.TournamentFormat;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.store.records.TournamentRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A tournament on paper, whose entrants are numbered from 1. */
final class Event {
    final TournamentRecord.Builder record = TournamentRecord.newBuilder();
    final TournamentPlan.Builder plan = record.getPlanBuilder()
            .setFormat(TournamentFormat.TOURNAMENT_FORMAT_SWISS)
            .setInPerson(true)
            .setScoring(Scoring.newBuilder().setWin(3).setDraw(1).setBye(3));
    final List<Entrant.Builder> entrants = new ArrayList<>();
    final List<Pairing> tables = new ArrayList<>();

    /** They are seeded in order. */
    Event(int players) {
        for (int number = 1; number <= players; number++) {
            entrants.add(Entrant.newBuilder()
                    .setNumber(number)
                    .setHasPlayed(true)
                    .setDetails(
                            EntrantDetails.newBuilder().setName("P" + number).setSeed(number)));
        }
    }

    Entrant.Builder entrant(int number) {
        return entrants.get(number - 1);
    }

    Field field() {
        return new Field(
                record.build(), entrants.stream().map(Entrant.Builder::build).toList(), tables);
    }

    RoundPairing next() {
        return RoundPairing.of(field()).orElseThrow();
    }

    boolean isOver() {
        return RoundPairing.of(field()).isEmpty();
    }

    List<Pairing> play(Function<Pairing, GameOutcome> outcomes) {
        RoundPairing round = next();
        record.setLeagueRounds(round.leagueRounds())
                .clearSeeded()
                .addAllSeeded(round.seeded())
                .addRounds(RoundInfo.newBuilder()
                        .setNumber(round.number())
                        .setStatus(RoundStatus.ROUND_STATUS_DONE)
                        .setBracketSize(round.bracketSize()));
        for (Pairing table : round.tables()) {
            GameOutcome outcome = table.hasB() ? outcomes.apply(table) : GameOutcome.GAME_OUTCOME_A_WINS;
            tables.add(table.toBuilder()
                    .setResult(GameResult.newBuilder().setOutcome(outcome))
                    .build());
        }
        return round.tables();
    }

    static GameOutcome lowerNumberWins(Pairing table) {
        return table.getA().getEntrant() < table.getB().getEntrant()
                ? GameOutcome.GAME_OUTCOME_A_WINS
                : GameOutcome.GAME_OUTCOME_B_WINS;
    }

    /** A game in a round of its own, won by the higher score. An opponent of zero makes it a bye. */
    Event game(int a, int b, int scoreA, int scoreB) {
        GameOutcome outcome = scoreA == scoreB
                ? GameOutcome.GAME_OUTCOME_DRAW
                : scoreA > scoreB ? GameOutcome.GAME_OUTCOME_A_WINS : GameOutcome.GAME_OUTCOME_B_WINS;
        return game(
                a,
                b,
                GameResult.newBuilder().setOutcome(outcome).setScoreA(scoreA).setScoreB(scoreB));
    }

    Event game(int a, int b, GameResult.Builder result) {
        record.addRounds(RoundInfo.newBuilder().setStatus(RoundStatus.ROUND_STATUS_DONE));
        Pairing.Builder table = Pairing.newBuilder()
                .setRound(record.getRoundsCount())
                .setA(Contender.newBuilder().setEntrant(a))
                .setResult(result);
        tables.add((b == 0 ? table : table.setB(Contender.newBuilder().setEntrant(b))).build());
        return this;
    }

    List<Integer> order() {
        return field().placings().stream().map(Placing::getEntrant).toList();
    }

    Placing placing(int entrant) {
        return field().placings().get(order().indexOf(entrant));
    }

    /** Such as "1-8", lower number first, or "3" for a bye. */
    static List<String> names(List<Pairing> round) {
        return round.stream()
                .map(table -> IntStream.of(
                                table.getA().getEntrant(), table.getB().getEntrant())
                        .filter(number -> number > 0)
                        .sorted()
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining("-")))
                .toList();
    }
}
