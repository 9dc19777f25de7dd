package dev.warptable.server.match.commit;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Step;
import dev.warptable.server.match.clock.ChessClock;
import dev.warptable.server.match.context.LoopContext;
import dev.warptable.server.match.context.MatchContext;
import dev.warptable.server.match.record.Seats;
import dev.warptable.server.match.state.Match;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.store.records.MatchRecord;
import org.jspecify.annotations.Nullable;

/** Starts, reads and stores a match's clocks and its next deadline. */
public final class MatchClocks {
    private static final int BOT_RETRY_MILLIS = 5000;

    private MatchClocks() {}

    /** Sets the match's deadline: for its clock and, while a bot must decide, in case that answer never comes. */
    public static StoreLane.Write write(
            LoopContext loop, MatchRecord record, @Nullable ChessClock clock, Decision pending) {
        long match = record.getId();
        long now = loop.uptime();
        boolean botToMove = (clock == null || !clock.isPaused())
                && Seats.decidingBot(record, pending).isPresent();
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
    public static ChessClock require(MatchContext context, Match match) {
        match.workingReferee();
        ChessClock clock = match.clock();
        if (clock == null) {
            throw RefusedException.illegal("This match has no clocks.");
        }
        return clock.at(context.loop().uptime());
    }

    /** Null unless the match is timed, and goes on after this first step. */
    public static @Nullable ChessClock start(LoopContext loop, MatchRecord record, Step first) {
        return record.getTerms().hasTime() && !first.hasResult()
                ? ChessClock.start(
                        record.getTerms().getTime(), record.getSeatsCount(), first.getDecision(), loop.uptime())
                : null;
    }
}
