package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Forfeit;
import dev.warptable.proto.Timeout;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.store.StoreLane;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What a timed match does by itself: defaults on timeout, forfeits for absence, and the end of a pause. */
final class Timekeeping {
    private Timekeeping() {}

    /**
     * Does whatever is due. It runs before each request too, so an answer that comes late never beats its deadline.
     *
     * @param woken whether the stored deadline was taken, and so must be written again
     */
    static CompletableFuture<?> tend(MatchHost host, Match match, boolean woken) {
        ChessClock stored = match.clock();
        if (stored == null) {
            return MatchHost.FINISHED;
        }
        if (match.isHalted() || Playing.isJournalFull(host, match)) {
            return set(host, match, null);
        }
        long now = host.shard.uptime();
        ChessClock clock = stored.attendedBy(host.watchers.seats(), now);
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

    static Command forfeit(String cause) {
        return Command.newBuilder()
                .setForfeit(Forfeit.newBuilder().setCause(cause))
                .build();
    }

    private static CompletableFuture<?> set(MatchHost host, Match match, @Nullable ChessClock clock) {
        return host.store(write(host.shard, match.record().getId(), clock), () -> match.setClock(clock));
    }

    /** With no clock, the match has no deadline any more. */
    static StoreLane.Write write(Shard shard, long match, @Nullable ChessClock clock) {
        if (clock == null) {
            return database -> database.clocks().remove(match);
        }
        long due = clock.deadline(shard.uptime());
        return database -> database.clocks().put(match, clock.record(), due, clock.isAttended());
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
}
