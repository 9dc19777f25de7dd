package dev.warptable.server.match;

import dev.warptable.engine.Audience;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AddTime;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Notice;
import dev.warptable.proto.NoticeKind;
import dev.warptable.proto.Result;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.clock.TimeControls;
import dev.warptable.server.limits.Texts;
import java.util.concurrent.CompletableFuture;

/** What a judge may do to a match. Each act is announced in it, under the judge's username. */
final class Judging {
    private static final int LONGEST_REASON = 300;

    private Judging() {}

    static CompletableFuture<?> judge(MatchHost host, Match match, Request request, Judge act) {
        if (!Access.mayJudge(match.record(), request.player())) {
            throw Refusals.forbidden(
                    "Only a judge, or the organiser who hosts it, may judge a match, and not from a seat.");
        }
        if (match.hasApplied(Audience.SPECTATOR, request)) {
            return request.done();
        }
        match.requireUnfinished();
        Commit commit = new Commit(host, match).answering(request, Audience.SPECTATOR);
        String judge = "Judge " + request.player().username();
        return switch (act.getKindCase()) {
            case PAUSE_SECONDS -> pause(commit, Timekeeping.require(host, match), act.getPauseSeconds(), judge);
            case ADD_TIME -> addTime(commit, Timekeeping.require(host, match), match, act.getAddTime(), judge);
            case FORFEIT_SEAT ->
                Playing.decide(
                        host,
                        match,
                        commit,
                        seat(match, act.getForfeitSeat()),
                        Timekeeping.forfeit("by order of " + judge));
            case RESULT -> {
                Result result = result(match, act.getResult(), judge);
                yield match.hasBegun()
                        ? commit.announce(
                                Notice.newBuilder()
                                        .setKind(NoticeKind.NOTICE_KIND_JUDGED)
                                        .setText(result.getReason()),
                                result)
                        : Seating.callOff(host, match, request, result);
            }
            case KIND_NOT_SET -> throw RefusedException.malformed("The ruling is empty.");
        };
    }

    private static CompletableFuture<?> pause(Commit commit, ChessClock clock, int seconds, String judge) {
        TimeControls.requireSeconds("A pause", seconds);
        if (seconds == 0 && !clock.isPaused()) {
            throw RefusedException.illegal("The match is not paused.");
        }
        String act = seconds == 0 ? " ends the pause." : " pauses the match for " + Pausing.length(seconds) + ".";
        return Pausing.settle(commit, clock, seconds, judge + act);
    }

    private static CompletableFuture<?> addTime(
            Commit commit, ChessClock clock, Match match, AddTime added, String judge) {
        int seat = seat(match, added.getSeat());
        TimeControls.requireSeconds("Added time", added.getSeconds());
        String text = judge + " gives " + match.record().getSeats(seat).getRole() + " "
                + Pausing.length(added.getSeconds()) + ".";
        return commit.timed(clock.plus(seat, added.getSeconds()))
                .announce(
                        Notice.newBuilder()
                                .setKind(NoticeKind.NOTICE_KIND_TIME_ADDED)
                                .setSeat(seat)
                                .setText(text),
                        null);
    }

    private static Result result(Match match, Result asked, String judge) {
        String reason = Texts.checked("A reason", asked.getReason().strip(), LONGEST_REASON);
        return Result.newBuilder()
                .addAllWinners(asked.getWinnersList().stream()
                        .map(seat -> seat(match, seat))
                        .distinct()
                        .sorted()
                        .toList())
                .setReason(judge + " ends the match" + (reason.isEmpty() ? "." : ": " + reason))
                .build();
    }

    private static int seat(Match match, int seat) {
        if (seat < 0 || seat >= match.record().getSeatsCount()) {
            throw RefusedException.malformed("This match has no seat " + Integer.toUnsignedString(seat) + ".");
        }
        return seat;
    }
}
