package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.AddTime;
import dev.warptable.proto.Command;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Notice;
import dev.warptable.proto.NoticeKind;
import dev.warptable.proto.Result;
import dev.warptable.proto.Ruling;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.clock.TimeControls;
import dev.warptable.server.ledger.Settlement;
import dev.warptable.server.limits.Texts;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.records.MatchRecord;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What a judge may do to a match. Each act is announced in it, under the judge's username. */
final class Judging {
    private static final int LONGEST_REASON = 300;

    private Judging() {}

    static CompletableFuture<?> judge(MatchHost host, Match match, Request request, Judge act) {
        if (!Access.mayJudge(match.record(), request.player())) {
            throw Refusals.forbidden(
                    "Only a judge, or the organiser who hosts it, may judge a match, and not one who plays in it or in its tournament.");
        }
        if (match.hasApplied(Audience.SPECTATOR, request)) {
            return request.done();
        }
        match.requireUnfinished();
        Commit commit = new Commit(host, match).answering(request, Audience.SPECTATOR);
        String judge = title(match.stored(), request.player());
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
            case RESULT -> end(host, match, commit, request, result(match, act.getResult(), judge));
            case ADJUST ->
                Playing.decide(
                        host,
                        match,
                        commit,
                        0,
                        Command.newBuilder()
                                .setRuling(Ruling.newBuilder()
                                        .setAct(act.getAdjust())
                                        .setJudge(judge))
                                .build());
            case STOP ->
                match.hasBegun() || !match.stored().hasFixture()
                        ? end(host, match, commit, request, result(match, asItStands(match, act.getStop()), judge))
                        : Arrival.noShow(host, match, request);
            case NO_SHOW -> Arrival.noShow(host, match, request);
            case RESEAT -> Arrival.reseat(host, match, request, act.getReseat());
            case KIND_NOT_SET -> throw RefusedException.malformed("The ruling is empty.");
        };
    }

    /** Only the server itself judges with no username. */
    static String title(MatchRecord record, Player judge) {
        if (judge.isGuest()) {
            return Settlement.isInTournament(record) ? "The tournament" : "The server";
        }
        return "Judge " + judge.username();
    }

    private static CompletableFuture<?> end(
            MatchHost host, Match match, Commit commit, Request request, Result result) {
        return match.hasBegun()
                ? commit.announce(
                        Notice.newBuilder()
                                .setKind(NoticeKind.NOTICE_KIND_JUDGED)
                                .setText(result.getReason()),
                        result)
                : Seating.callOff(host, match, request, result);
    }

    /** A win for the seat with the most victory points, if there is one. */
    private static Result asItStands(Match match, String reason) {
        List<Integer> scores = match.hasBegun() ? match.scores(match.state()) : List.of();
        int most = scores.stream().max(Comparator.naturalOrder()).orElse(0);
        Result.Builder result = Result.newBuilder().setReason(reason);
        return (Collections.frequency(scores, most) == 1 ? result.addWinners(scores.indexOf(most)) : result).build();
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
