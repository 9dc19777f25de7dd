package dev.warptable.server.match;

import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Event;
import dev.warptable.proto.Notice;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Result;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.ledger.Settlement;
import dev.warptable.server.store.EncodedEntry;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One journal entry on its way to the store and then to each viewer, with what it does to the record and clocks. */
final class Commit {
    final Entry.Builder entry = Entry.newBuilder();

    private final MatchHost host;
    private final Match match;
    private @Nullable MatchRecord changed;
    private @Nullable ChessClock clock;
    private @Nullable Request request;

    Commit(MatchHost host, Match match) {
        this.host = host;
        this.match = match;
        ChessClock running = match.clock();
        this.clock = running == null ? null : running.at(host.shard.uptime());
    }

    /** Stores the request's id with the entry, and answers it. */
    Commit answering(Request asked, int seat) {
        request = asked;
        entry.setRequestId(asked.id());
        // The server's bots send no id, and it may word its own rulings anew under the same one.
        if (asked.id() != 0 && !(seat == Audience.SPECTATOR && asked.player().isGuest())) {
            entry.setFingerprint(asked.fingerprint());
        }
        if (seat == Audience.SPECTATOR) {
            entry.setJudge(asked.player().id());
        } else {
            entry.setSeat(seat);
        }
        return this;
    }

    Commit changing(MatchRecord record) {
        changed = record;
        return this;
    }

    /** In place of the running clock. It must be charged up to now. */
    Commit timed(ChessClock next) {
        clock = next;
        return this;
    }

    @Nullable
    Request request() {
        return request;
    }

    CompletableFuture<?> announce(Notice.Builder notice, @Nullable Result result) {
        return store(Referee.announce(match.state(), notice.build(), result));
    }

    CompletableFuture<?> store(Outcome outcome) {
        boolean over = outcome.getStep().hasResult();
        if (match.isDamaged() && over && request != null) {
            // No entry can follow a history that cannot be read.
            return Seating.callOff(host, match, request, outcome.getStep().getResult());
        }
        ChessClock next = over || clock == null ? null : clockAfter(clock, outcome);
        Change change = match.prepare(entry, outcome, next, host.shard.wallMillis());
        // Now, since hundreds of other commands may pass through the cache before this one is stored.
        EncodedEntry encoded = new EncodedEntry(change.entry());
        Outgoing reply = request == null || entry.getJudge() != Ids.NONE
                ? null
                : change.broadcast().to(entry.getSeat(), request.peer().wantsNarration());
        MatchRecord record = over ? concluded(change) : changed;
        MatchRecord before = match.stored();
        // The server's own orders, such as the call of time, would flood a tournament's log.
        List<String> rulings = entry.getJudge() == Ids.NONE
                        || request == null
                        || request.player().isGuest()
                ? List.of()
                : outcome.getStep().getEventsList().stream()
                        .filter(Event::hasNotice)
                        .map(event -> event.getNotice().getText())
                        .toList();
        StoreLane.Write clockWrite = clock == null && !BotSeats.any(match.stored())
                ? null
                : Timekeeping.write(
                        host.shard, match.record(), next, outcome.getStep().getDecision());
        return host.store(
                database -> {
                    database.journal().append(encoded);
                    if (record != null) {
                        database.matches().update(record);
                    }
                    if (clockWrite != null) {
                        clockWrite.run(database);
                    }
                    for (String ruling : rulings) {
                        Settlement.judged(
                                database, before, ruling, change.entry().getAtMillis());
                    }
                    if (over && record != null) {
                        Settlement.ended(database, record, change.entry().getAtMillis());
                        database.journal().fold(change.entry().getMatch());
                    }
                },
                () -> show(change, reply, record, next));
    }

    private MatchRecord concluded(Change change) {
        MatchRecord record = Match.concluded(changed == null ? match.record() : changed, change);
        return record.hasFixture()
                ? record.toBuilder().addAllScores(match.scores(change.after())).build()
                : record;
    }

    private ChessClock clockAfter(ChessClock now, Outcome outcome) {
        return entry.hasCommand()
                ? now.after(
                        entry.getSeat(), entry.getCommand(), outcome.getStep().getDecision())
                : now;
    }

    private void show(
            Change change, @Nullable Outgoing reply, @Nullable MatchRecord record, @Nullable ChessClock next) {
        match.advance(change);
        match.setClock(next);
        host.shard.commands.increment();
        if (record != null) {
            match.setRecord(record);
            // First, so that a client has the reveal by the time that it sees the end.
            host.watchers.tell(match.record(), null);
        }
        Peer answered = null;
        if (request != null && reply != null) {
            answered = request.peer();
            request.reply(reply);
        }
        host.watchers.show(change.broadcast(), answered);
        host.releaseDelayed(match);
        if (request != null) {
            request.reply(Outgoing.DONE);
        }
        if (match.isFinished()) {
            host.finish();
        }
    }
}
