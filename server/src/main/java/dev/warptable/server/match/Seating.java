package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Document;
import dev.warptable.proto.JoinMatch;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Result;
import dev.warptable.proto.WatchMatch;
import dev.warptable.server.ledger.Settlement;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import java.util.concurrent.CompletableFuture;

/** A match before it begins: joining it, adding to its dice and calling it off. */
final class Seating {
    private Seating() {}

    static CompletableFuture<?> join(MatchHost host, Match match, Request request, JoinMatch join) {
        MatchRecord record = match.record();
        int held = MatchInfos.viewer(record, request.player().id());
        if (held != Audience.SPECTATOR && record.hasFixture()) {
            return Arrival.arrive(host, match, request, join.getEntropy())
                    .thenCompose(done -> Arrival.watch(host, match, request, WatchMatch.getDefaultInstance()));
        }
        if (held != Audience.SPECTATOR) {
            if (record.getSeats(held).getSeatedBy() != request.id()) {
                throw Refusals.forbidden("You already have a seat in this match.");
            }
            request.requireRetryOf(record.getSeats(held).getSeatedByFingerprint());
            return Watching.watch(host, match, request, WatchMatch.getDefaultInstance());
        }
        return takeFreeSeat(
                host, match, request, SeatTaking.occupant(request.player(), join.getEntropy()), join.getDocument());
    }

    static CompletableFuture<?> takeFreeSeat(
            MatchHost host, Match match, Request request, SeatRecord occupant, Document document) {
        MatchRecord record = match.record();
        match.requireUnfinished();
        if (match.hasBegun() || record.hasFixture()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_MATCH_FULL, "Every seat is taken.");
        }
        int free = MatchInfos.viewer(record, Ids.NONE);
        return MatchPacks.opened(host.shard, record.getSetup())
                .thenCompose(setup -> SeatTaking.admit(host.shard, setup, free, document)
                        .thenCompose(admission -> SeatTaking.prepare(
                                host.shard, match, setup, request, free, document, occupant, admission)))
                .thenCompose(taking -> host.store(taking::write, () -> {
                    taking.apply();
                    taking.show(host);
                }));
    }

    static CompletableFuture<?> addEntropy(MatchHost host, Match match, Request request, String entropy) {
        int seat = Access.requireSeat(host, match, request);
        if (Arrival.isAwaited(match, request.player())) {
            return Arrival.arrive(host, match, request, entropy)
                    .thenCompose(done -> request.done())
                    .thenCompose(done -> Arrival.beginIfAllHere(host, match));
        }
        if (match.record().getSeats(seat).getEntropy().equals(entropy)) {
            return request.done();
        }
        match.requireUnfinished();
        if (match.hasBegun()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_STALE, "The match has begun, so its dice are fixed.");
        }
        MatchRecord.Builder changed = match.record().toBuilder();
        changed.getSeatsBuilder(seat).setEntropy(entropy);
        MatchRecord record = changed.build();
        return host.store(database -> database.matches().update(record), () -> {
            match.setRecord(record);
            request.reply(Outgoing.DONE);
        });
    }

    static CompletableFuture<?> callOff(MatchHost host, Match match, Request request, Result result) {
        return callOff(host, match, request, match.record().toBuilder().setResult(result));
    }

    /** The changed record has the result. */
    static CompletableFuture<?> callOff(MatchHost host, Match match, Request request, MatchRecord.Builder changed) {
        changed.setStatus(MatchStatus.MATCH_STATUS_FINISHED);
        long now = host.shard.wallMillis();
        int seat = MatchInfos.viewer(match.record(), request.player().id());
        if (seat != Audience.SPECTATOR) {
            changed.getSeatsBuilder(seat).setCalledOffBy(request.id()).setCalledOffByFingerprint(request.fingerprint());
        }
        MatchRecord before = match.stored();
        boolean begun = match.hasBegun();
        MatchRecord record = (begun ? changed : MatchContent.withoutContent(changed)).build();
        return host.store(
                database -> {
                    database.matches().update(record);
                    if (!begun) {
                        MatchContent.release(database, before);
                    }
                    if (seat == Audience.SPECTATOR && !request.player().isGuest()) {
                        String act = record.getNoShow()
                                ? Judging.title(record, request.player()) + " calls a no-show. "
                                : "";
                        Settlement.judged(
                                database, record, act + record.getResult().getReason(), now);
                    }
                    Settlement.ended(database, record, now);
                },
                () -> {
                    match.setRecord(record);
                    request.reply(Outgoing.DONE);
                    host.watchers.tell(record, null);
                    host.finish();
                });
    }
}
