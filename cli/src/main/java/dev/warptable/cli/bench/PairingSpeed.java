package dev.warptable.cli.bench;

import dev.warptable.proto.AllegianceRule;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.Scoring;
import dev.warptable.proto.TournamentFormat;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.competition.pairing.Field;
import dev.warptable.server.competition.pairing.RoundPairing;
import dev.warptable.server.store.records.TournamentRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How long Swiss pairing takes, with the ranking that comes before it, over a whole tournament of random results.
 *
 * @param millis for each round, the first of which includes loading the code
 */
public record PairingSpeed(int players, List<Long> millis, long slowestMillis, int rematches) {
    private static final int CLUBS = 20;

    /** A tenth of the games are drawn, and one player in a hundred drops after each round. Allegiances are 3 to 2. */
    public static PairingSpeed measure(int players, AllegianceRule allegiances) {
        SplittableRandom random = new SplittableRandom(players);
        TournamentRecord.Builder tournament = TournamentRecord.newBuilder()
                .setPlan(TournamentPlan.newBuilder()
                        .setFormat(TournamentFormat.TOURNAMENT_FORMAT_SWISS)
                        .setInPerson(true)
                        .setAllegiances(allegiances)
                        .addAllTiebreaksValue(List.of(1, 2, 3, 4, 5))
                        .setScoring(Scoring.newBuilder().setWin(3).setDraw(1).setBye(3)));
        List<Entrant> entrants = IntStream.rangeClosed(1, players)
                .mapToObj(number -> Entrant.newBuilder()
                        .setNumber(number)
                        .setDetails(EntrantDetails.newBuilder()
                                .setName("Player " + number)
                                .setClub("Club " + random.nextInt(CLUBS))
                                .setAllegiance(random.nextInt(5) < 3 ? "Loyalist" : "Traitor"))
                        .build())
                .collect(Collectors.toCollection(ArrayList::new));
        List<Pairing> played = new ArrayList<>();
        List<Long> millis = new ArrayList<>();
        while (true) {
            long started = System.nanoTime();
            RoundPairing round = RoundPairing.of(new Field(tournament.build(), entrants, played))
                    .orElse(null);
            if (round == null) {
                long games = played.stream().filter(Pairing::hasB).count();
                long meetings = played.stream()
                        .filter(Pairing::hasB)
                        .map(table ->
                                Set.of(table.getA().getEntrant(), table.getB().getEntrant()))
                        .distinct()
                        .count();
                return new PairingSpeed(players, millis, Collections.max(millis), (int) (games - meetings));
            }
            millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started));
            tournament
                    .setLeagueRounds(round.leagueRounds())
                    .addRounds(RoundInfo.newBuilder().setStatus(RoundStatus.ROUND_STATUS_DONE));
            round.tables()
                    .forEach(table -> played.add(
                            table.toBuilder().setResult(result(random)).build()));
            entrants.replaceAll(entrant -> random.nextInt(100) == 0
                    ? entrant.toBuilder().setDropped(true).build()
                    : entrant);
        }
    }

    private static GameResult.Builder result(SplittableRandom random) {
        return GameResult.newBuilder()
                .setScoreA(random.nextInt(20))
                .setScoreB(random.nextInt(20))
                .setOutcome(
                        random.nextInt(10) == 0
                                ? GameOutcome.GAME_OUTCOME_DRAW
                                : random.nextBoolean()
                                        ? GameOutcome.GAME_OUTCOME_A_WINS
                                        : GameOutcome.GAME_OUTCOME_B_WINS);
    }
}
