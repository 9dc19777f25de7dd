package dev.warptable.cli.stored;

import dev.warptable.cli.stored.Manifest.Kind;
import dev.warptable.proto.AcceptChallenge;
import dev.warptable.proto.Enter;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.SeatInfo;
import dev.warptable.proto.Seek;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.bots.BundledBot;
import java.util.List;
import org.awaitility.Awaitility;

/** Puts a running tournament, ratings, challenges and a place in the queue on a server. */
final class CompetitionStager {
    static final List<String> ENTRANTS = List.of("ann", "ben", "cas", "dov");
    static final int ROUNDS = 3;
    static final Seek RATED_GAME = Seek.newBuilder()
            .setSetup(Lineup.FIRST_LIGHT.setup())
            .setTime(FixtureWriter.TIMED.getTime())
            .setRated(true)
            .build();

    private final Players players;
    private final MatchStager stager;

    CompetitionStager(Players players, MatchStager stager) {
        this.players = players;
        this.stager = stager;
    }

    /** Its first round is over and its second is being played. Returns its id. */
    String tournament() {
        RemoteTournament tournament = players.get(Players.ORGANISER)
                .tournaments()
                .create(TournamentPlan.newBuilder()
                        .setName("The Yard Cup")
                        .setRounds(ROUNDS)
                        .setRated(true)
                        .setSeed(1)
                        .setSetup(Lineup.YARD.setup())
                        .setTerms(FixtureWriter.TIMED)
                        .build())
                .join();
        for (String name : ENTRANTS) {
            players.get(name)
                    .tournaments()
                    .get(tournament.id())
                    .prepare(Enter.getDefaultInstance(), Lineup.RETINUE)
                    .join();
        }
        tournament.start(false).join();
        for (Pairing table : tablesOnceStarted(tournament, 1)) {
            begin(table.getMatchId(), Kind.OVER, "a finished table")
                    .get(1)
                    .concede()
                    .join();
        }
        for (Pairing table : tablesOnceStarted(tournament, 2)) {
            begin(table.getMatchId(), Kind.LIVE, "a live table");
        }
        tournament.announce("Round two is under way.").join();
        return tournament.id();
    }

    private static List<Pairing> tablesOnceStarted(RemoteTournament tournament, int round) {
        tournament
                .follow(info -> info.getRoundsCount() < round
                        || info.getRounds(round - 1).getStatus() != RoundStatus.ROUND_STATUS_PLAYING)
                .join();
        return Awaitility.await()
                .until(
                        () -> tournament.pairings(round).join(),
                        tables -> tables.stream()
                                .noneMatch(table -> table.getMatchId().isEmpty()));
    }

    /** A live rated match from a challenge, a challenge from ann that ben has yet to answer, and cas in the queue. */
    void seeks() {
        var arranged = players.get("cas")
                .matchmaking()
                .challenge(RATED_GAME.toBuilder().setOpponent("dov").build());
        var accept = AcceptChallenge.newBuilder().setChallengeId(challengeTo("dov"));
        players.get("dov").matchmaking().accept(accept.build()).join();
        begin(arranged.join().id(), Kind.LIVE, "a rated match from a challenge");

        Seek withArmy = RATED_GAME.toBuilder().setDocument(Lineup.RETINUE).build();
        var unusedChallenge = players.get("ann")
                .matchmaking()
                .challenge(withArmy.toBuilder().setOpponent("ben").build());
        var unusedPlace = players.get("cas").matchmaking().queue(withArmy);
        challengeTo("ben");
        players.get("cas").matchmaking().follow(agenda -> !agenda.hasQueued()).join();
    }

    private String challengeTo(String name) {
        return players.get(name)
                .matchmaking()
                .follow(agenda -> agenda.getChallengesCount() == 0)
                .join()
                .getChallenges(0)
                .getChallengeId();
    }

    /** Brings both players to an arranged match, and plays some answers. */
    private List<RemoteMatch> begin(String id, Kind kind, String covers) {
        List<String> names = players.get(Players.JUDGE).describe(id).join().getSeatsList().stream()
                .map(SeatInfo::getUsername)
                .toList();
        List<RemoteMatch> seats = names.stream()
                .map(name -> players.get(name).matchmaking().attend(id).join())
                .toList();
        for (int sequence = 1; sequence <= 12; sequence++) {
            int awaited = sequence;
            Awaitility.await()
                    .until(() -> seats.stream().allMatch(seat -> seat.view().sequence() == awaited));
            RemoteMatch seat = seats.get(seats.get(0).view().decision().getSeat());
            seat.answer(BundledBot.EAGER.create(sequence).decide(seat.situation()))
                    .join();
        }
        stager.list(id, kind, names, covers);
        return seats;
    }
}
