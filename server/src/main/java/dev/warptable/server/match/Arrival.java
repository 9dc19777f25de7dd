package dev.warptable.server.match;

import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Reseat;
import dev.warptable.proto.Result;
import dev.warptable.proto.WatchMatch;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.ledger.Settlement;
import dev.warptable.server.store.AppointmentTable;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.TournamentTable;
import dev.warptable.server.store.records.MatchRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** An arranged match before it begins: its players come, or fail to. */
final class Arrival {
    private Arrival() {}

    /** Whether this player's first join or entropy is what the match is waiting for. */
    static boolean isAwaited(Match match, Player player) {
        int seat = MatchInfos.viewer(match.stored(), player.id());
        return seat != Audience.SPECTATOR
                && !match.isFinished()
                && match.stored().getSeats(seat).getAwaited();
    }

    static CompletableFuture<?> arrive(MatchHost host, Match match, Request request, String entropy) {
        if (!isAwaited(match, request.player())) {
            return MatchHost.FINISHED;
        }
        MatchRecord.Builder record = match.stored().toBuilder();
        record.getSeatsBuilder(Access.requireSeat(host, match, request))
                .clearAwaited()
                .setEntropy(entropy);
        MatchRecord arrived = record.build();
        return host.store(database -> database.matches().update(arrived), () -> {
            match.setRecord(arrived);
            host.watchers.tell(arrived, null);
        });
    }

    static CompletableFuture<?> watch(MatchHost host, Match match, Request request, WatchMatch watch) {
        CompletableFuture<?> watched = Watching.watch(host, match, request, watch);
        return match.stored().hasFixture() ? watched.thenCompose(done -> beginIfAllHere(host, match)) : watched;
    }

    /** Both must be watching, or one could start the other's clock days after they had looked in. */
    static CompletableFuture<?> beginIfAllHere(MatchHost host, Match match) {
        MatchRecord record = match.stored();
        Referee referee = match.referee();
        if (record.getStatus() != MatchStatus.MATCH_STATUS_OPEN
                || referee == null
                || present(host, record).size() < record.getSeatsCount()) {
            return MatchHost.FINISHED;
        }
        return host.shard.begin(referee, record).thenCompose(outcome -> begin(host, match, outcome));
    }

    private static CompletableFuture<?> begin(MatchHost host, Match match, Outcome outcome) {
        MatchRecord record = match.stored();
        int version = host.shard.services.library().ruleset(record.getSetup()).version();
        Commit commit = new Commit(host, match)
                .changing(record.toBuilder()
                        .setStatus(MatchStatus.MATCH_STATUS_LIVE)
                        .setRulesVersion(version)
                        .build());
        commit.entry.setRulesVersion(version);
        ChessClock clock = Timekeeping.start(host.shard, record, outcome.getStep());
        return (clock == null ? commit : commit.timed(clock)).store(outcome);
    }

    private static List<Integer> arrived(MatchRecord record) {
        return IntStream.range(0, record.getSeatsCount())
                .filter(seat -> !record.getSeats(seat).getAwaited())
                .boxed()
                .toList();
    }

    private static List<Integer> present(MatchHost host, MatchRecord record) {
        int watching = host.watchers.seats();
        return arrived(record).stream()
                .filter(seat -> (watching & Audience.seat(seat)) != 0)
                .toList();
    }

    /** Whoever is there wins or, with nobody there, whoever has come at some time. */
    static CompletableFuture<?> noShow(MatchHost host, Match match, Request request) {
        MatchRecord record = match.stored();
        if (!record.hasFixture() || match.hasBegun()) {
            return request.done();
        }
        List<Integer> present = present(host, record);
        List<Integer> winners = present.isEmpty() ? arrived(record) : present;
        String reason = switch (winners.size()) {
            case 0 -> "Neither player came.";
            case 1 -> record.getSeats(1 - winners.get(0)).getRole() + " did not come in time.";
            default -> "The players never met.";
        };
        return Seating.callOff(
                host,
                match,
                request,
                record.toBuilder()
                        .setNoShow(true)
                        .setResult(Result.newBuilder().addAllWinners(winners).setReason(reason)));
    }

    /** Giving up a tournament's match loses it, even before it begins. */
    static Result conceded(MatchRecord record, int seat) {
        return Settlement.isInTournament(record)
                ? Result.newBuilder()
                        .addWinners(1 - seat)
                        .setReason(record.getSeats(seat).getRole() + " conceded before the match began.")
                        .build()
                : Result.newBuilder()
                        .setReason("The match was called off before it began.")
                        .build();
    }

    /** Gives the seats to those who now hold the entries, at any point in the match, and says whether it is now rated. */
    static CompletableFuture<?> reseat(MatchHost host, Match match, Request request, Reseat reseat) {
        MatchRecord before = match.stored();
        if (!Ids.text(request.player().id()).equals(before.getFixture().getTournamentId())) {
            throw Refusals.forbidden("Only a match's tournament may give its seats to others.");
        }
        long now = host.shard.wallMillis();
        return host.shard
                .store
                .submit(database -> Settlement.isRated(database, before, now))
                .thenCompose(rated -> reseat(host, match, request, reseat, rated));
    }

    private static CompletableFuture<?> reseat(
            MatchHost host, Match match, Request request, Reseat reseat, boolean rated) {
        MatchRecord before = match.stored();
        MatchRecord.Builder changed = before.toBuilder();
        changed.getFixtureBuilder().setRated(rated);
        List<Integer> moved = new ArrayList<>();
        for (int seat = 0; seat < before.getSeatsCount(); seat++) {
            long player = Ids.parse(reseat.getPlayerIds(seat));
            if (player != before.getSeats(seat).getPlayer()) {
                moved.add(seat);
            }
            changed.getSeatsBuilder(seat).setPlayer(player).setUsername(reseat.getUsernames(seat));
        }
        MatchRecord record = changed.build();
        return host.store(
                database -> {
                    for (int seat : moved) {
                        database.appointments().unseat(before.getSeats(seat).getPlayer(), record.getId());
                        database.post(
                                AppointmentTable.topic(before.getSeats(seat).getPlayer()), "");
                    }
                    for (int seat : moved) {
                        Fixtures.expect(
                                database, record.getSeats(seat).getPlayer(), record.getId(), TournamentTable.NEVER);
                    }
                    database.matches().update(record);
                },
                () -> {
                    match.setRecord(record);
                    host.watchers.displaceMoved(record);
                    host.watchers.tell(record, null);
                    request.reply(Outgoing.DONE);
                });
    }
}
