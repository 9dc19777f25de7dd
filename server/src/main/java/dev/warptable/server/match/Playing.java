package dev.warptable.server.match;

import dev.warptable.engine.Audience;
import dev.warptable.engine.MatchState;
import dev.warptable.engine.Referee;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Command;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Query;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Result;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The way of a command: seat check, rules, journal, and then each viewer's update. */
final class Playing {
    private static final Logger LOG = LoggerFactory.getLogger(Playing.class);

    private Playing() {}

    static CompletableFuture<?> play(MatchHost host, Match match, Request request, Command command) {
        int seat = match.viewer(request);
        if (seat == Audience.SPECTATOR) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_FORBIDDEN, "You have no seat in this match.");
        }
        if (match.hasApplied(seat, request) || match.record().getSeats(seat).getCalledOffBy() == request.id()) {
            request.reply(Outgoing.DONE);
            return MatchHost.FINISHED;
        }
        if (match.isFinished()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_MATCH_OVER, "The match is over.");
        }
        if (command.hasTimeout()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_FORBIDDEN, "Only the server may call a timeout.");
        }
        if (command.hasConcede() && !match.hasBegun()) {
            return Seating.callOff(host, match, request, seat);
        }
        if (!command.hasConcede() && match.journalBytes() >= host.shard.limit(Limit.JOURNAL_BYTES)) {
            throw Refusals.limit("This match's journal is full. It can still be conceded.");
        }
        return decide(host, match, request, seat, command);
    }

    private static CompletableFuture<?> decide(
            MatchHost host, Match match, Request request, int seat, Command command) {
        Entry.Builder entry =
                Entry.newBuilder().setSeat(seat).setRequestId(request.id()).setCommand(command);
        if (command.hasConcede() && match.isHalted()) {
            return commit(host, match, request, match.prepare(entry, Referee.abandon(match.state(), seat)));
        }
        Referee referee = match.workingReferee();
        Outcome outcome;
        try {
            outcome = referee.play(match.state(), seat, command, match.dice());
        } catch (RefusedException refused) {
            throw refused;
        } catch (RuntimeException | StackOverflowError | AssertionError fault) {
            LOG.error("The rules failed, which halts match {}", match.id(), fault);
            return halt(host, match, request);
        }
        entry.setRulesVersion(
                host.shard.services.library().ruleset(match.record().getSetup()).version());
        return commit(host, match, request, match.prepare(entry, outcome));
    }

    private static CompletableFuture<?> commit(MatchHost host, Match match, Request request, Change change) {
        Entry entry = change.entry();
        MatchRecord record = concluded(match.record(), change.after());
        boolean over = change.after().isOver();
        return host.store(
                database -> {
                    database.journal().append(entry);
                    if (over) {
                        database.matches().update(record);
                        database.journal().fold(record.getId());
                    }
                },
                () -> {
                    match.advance(entry, change.after());
                    match.setRecord(record);
                    host.shard.commands.increment();
                    request.reply(change.broadcast()
                            .to(entry.getSeat(), request.peer().wantsNarration()));
                    host.watchers.show(change.broadcast(), request.peer());
                    if (over) {
                        host.finish();
                    }
                });
    }

    /** The same record unless the state has a result. */
    static MatchRecord concluded(MatchRecord record, MatchState state) {
        Result result = state.result();
        return result == null
                ? record
                : record.toBuilder()
                        .setStatus(MatchStatus.MATCH_STATUS_FINISHED)
                        .setResult(result)
                        .build();
    }

    private static CompletableFuture<?> halt(MatchHost host, Match match, Request request) {
        MatchRecord record = match.record().toBuilder()
                .setStatus(MatchStatus.MATCH_STATUS_HALTED)
                .build();
        return host.store(database -> database.matches().update(record), () -> {
            match.setRecord(record);
            host.shard.services.meters().counter("warptable.matches.halted").increment();
            request.refuse(Match.halted());
            host.watchers.tell(record, null);
        });
    }

    /** The state is immutable, so the match goes on while a worker answers. */
    static CompletableFuture<?> inquire(MatchHost host, Match match, Request request, Query query) {
        Referee referee = match.workingReferee();
        MatchState state = match.state();
        int viewer = match.viewer(request);
        request.dependsOn(host.shard
                .onWorker(() -> Outgoing.of(ServerMessage.newBuilder().setReport(referee.query(state, viewer, query))))
                .thenAccept(request::reply));
        return MatchHost.FINISHED;
    }
}
