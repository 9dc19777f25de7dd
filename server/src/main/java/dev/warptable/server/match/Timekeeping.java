package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Forfeit;
import dev.warptable.proto.Step;
import dev.warptable.proto.Timeout;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.store.ClockTable;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.store.records.MatchRecord;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What a timed match does by itself: defaults on timeout, forfeits for absence, and the end of a pause. */
final class Timekeeping {
    private static final int BOT_RETRY_MILLIS = 5000;

    private Timekeeping() {}

    /**
     * Does whatever is due. It runs before each request too, so an answer that comes late never beats its deadline.
     *
     * @param woken whether the stored deadline was taken, and so must be written again
     */
    static CompletableFuture<?> tend(MatchHost host, Match match, boolean woken) {
        ChessClock stored = match.clock();
        if (stored == null && !woken) {
            return MatchHost.FINISHED;
        }
        if (match.isHalted() || JournalBudget.isFull(host, match)) {
            long id = match.record().getId();
            return host.store(database -> database.clocks().remove(id), () -> match.setClock(null));
        }
        if (stored == null) {
            return set(host, match, null);
        }
        long now = host.shard.uptime();
        ChessClock clock = withoutStalls(host, stored, now).attendedBy(host.present(match), now);
        int absentee = clock.absentee(now);
        boolean runOut = clock.runsOutAt() <= now;
        if (absentee == ChessClock.NOBODY && !runOut) {
            return woken || !clock.equals(stored) ? set(host, match, clock) : MatchHost.FINISHED;
        }
        Commit commit = new Commit(host, match).timed(clock.at(now));
        if (absentee != ChessClock.NOBODY) {
            return Playing.decide(host, match, commit, absentee, forfeit("after too long an absence"));
        }
        if (clock.isPaused()) {
            return Pausing.settle(commit, clock.at(now), 0, "The pause is over.");
        }
        Decision pending = match.state().decision();
        Command timeout = Command.newBuilder()
                .setTimeout(Timeout.newBuilder().setDecisionId(pending.getId()))
                .build();
        return Playing.decide(host, match, commit, pending.getSeat(), timeout);
    }

    /** Gives back the time for which the server has held play up. The result is charged up to now, so none comes back twice. */
    private static ChessClock withoutStalls(MatchHost host, ChessClock clock, long now) {
        long since = clock.record().getSince();
        long stalled = host.shard.services.store().stalls().between(since, now) + host.takeTimeOwed();
        return stalled == 0
                ? clock
                : new ChessClock(
                                clock.control(),
                                ClockTable.later(clock.record(), Math.min(stalled, Math.max(0, now - since))))
                        .at(now);
    }

    static Command forfeit(String cause) {
        return Command.newBuilder()
                .setForfeit(Forfeit.newBuilder().setCause(cause))
                .build();
    }

    private static CompletableFuture<?> set(MatchHost host, Match match, @Nullable ChessClock clock) {
        return host.store(
                write(host.shard, match.record(), clock, match.state().decision()), () -> match.setClock(clock));
    }

    /** Sets the match's alarm: for its clock and, while a bot must decide, in case that answer never comes. */
    static StoreLane.Write write(Shard shard, MatchRecord record, @Nullable ChessClock clock, Decision pending) {
        long match = record.getId();
        long now = shard.uptime();
        boolean botToMove = (clock == null || !clock.isPaused())
                && BotSeats.deciding(record, pending).isPresent();
        if (clock == null && !botToMove) {
            return database -> database.clocks().remove(match);
        }
        long due = Math.min(
                clock == null ? Long.MAX_VALUE : clock.deadline(now),
                botToMove ? now + BOT_RETRY_MILLIS : Long.MAX_VALUE);
        ClockRecord body = clock == null ? ClockRecord.getDefaultInstance() : clock.record();
        boolean attended = botToMove || (clock != null && clock.isAttended());
        return database -> database.clocks().put(match, body, due, attended);
    }

    /** The match's clock, charged up to now. */
    static ChessClock require(MatchHost host, Match match) {
        match.workingReferee();
        ChessClock clock = match.clock();
        if (clock == null) {
            throw RefusedException.illegal("This match has no clocks.");
        }
        return clock.at(host.shard.uptime());
    }

    /** Null unless the match is timed, and goes on after this first step. */
    static @Nullable ChessClock start(Shard shard, MatchRecord record, Step first) {
        return record.getTerms().hasTime() && !first.hasResult()
                ? ChessClock.start(
                        record.getTerms().getTime(), record.getSeatsCount(), first.getDecision(), shard.uptime())
                : null;
    }
}
