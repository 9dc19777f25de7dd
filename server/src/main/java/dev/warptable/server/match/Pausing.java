package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Notice;
import dev.warptable.proto.NoticeKind;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.clock.TimeControls;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Pausing by consent. A pause has an agreed length, so nobody can hold a match in one, or end it on a sleeper. */
final class Pausing {
    private Pausing() {}

    static CompletableFuture<?> vote(MatchHost host, Match match, Request request, int seconds) {
        int seat = Access.requireSeat(host, match, request);
        if (match.hasApplied(seat, request)) {
            return request.done();
        }
        match.requireUnfinished();
        TimeControls.requireSeconds("A pause", seconds);
        ChessClock before = Timekeeping.require(host, match);
        if (before.hasDeparted(seat)) {
            throw RefusedException.illegal("You have left this match.");
        }
        if (before.isPaused() && seconds > 0) {
            throw Refusals.paused();
        }
        ChessClock after = before.vote(seat, seconds);
        if (after.equals(before)) {
            return request.done();
        }
        JournalBudget.requireRoomToIntervene(host, match, seat);
        Commit commit = new Commit(host, match).answering(request, seat);
        if (after.isUnanimous(BotSeats.held(match.record()))) {
            return settle(
                    commit,
                    after,
                    seconds,
                    seconds == 0 ? "Everyone is ready." : "All agree to a pause of " + length(seconds) + ".");
        }
        String wish = seconds > 0
                ? " asks for a pause of " + length(seconds)
                : before.isPaused() ? " is ready to go on" : " wants no pause";
        return commit.timed(after)
                .announce(
                        Notice.newBuilder()
                                .setKind(NoticeKind.NOTICE_KIND_PAUSE_VOTE)
                                .setSeat(seat)
                                .setText(match.record().getSeats(seat).getRole() + wish + "."),
                        null);
    }

    /** Begins a pause or, with zero, ends one. */
    static CompletableFuture<?> settle(Commit commit, ChessClock clock, int seconds, String text) {
        NoticeKind kind = seconds == 0 ? NoticeKind.NOTICE_KIND_RESUMED : NoticeKind.NOTICE_KIND_PAUSED;
        return commit.timed(clock.pausedFor(seconds))
                .announce(Notice.newBuilder().setKind(kind).setText(text), null);
    }

    static String length(int seconds) {
        return Duration.ofSeconds(seconds)
                .toString()
                .substring("PT".length())
                .replace("H", " h ")
                .replace("M", " min ")
                .replace("S", " s")
                .strip();
    }
}
