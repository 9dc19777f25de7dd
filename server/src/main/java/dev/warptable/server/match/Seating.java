package dev.warptable.server.match;

import com.google.protobuf.ByteString;
import dev.warptable.engine.Audience;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Result;
import dev.warptable.proto.Setup;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;

/** A match before it begins: creating it, joining it and calling it off. */
final class Seating {
    private Seating() {}

    /** @param retried gets the id of the match that this request has already created */
    static CompletableFuture<?> create(
            Shard shard, long id, Request request, CreateMatch create, LongConsumer retried) {
        if (!shard.makeRoom()) {
            return CompletableFuture.failedFuture(shard.full());
        }
        return SeatTaking.admit(shard, create.getSetup(), 0, create.getDocument())
                .thenCompose(admission -> {
                    Match match = new Match(open(shard, id, create.getSetup(), admission.roles()));
                    return SeatTaking.prepare(shard, match, request, 0, create.getDocument(), admission);
                })
                .thenCompose(taking -> storeOnce(shard, request, taking).thenAccept(earlier -> {
                    if (earlier == Ids.NONE) {
                        taking.show(shard.adopt(taking.apply()));
                    } else {
                        retried.accept(earlier);
                    }
                }));
    }

    private static MatchRecord open(Shard shard, long id, Setup setup, List<String> roles) {
        MatchRecord.Builder record = MatchRecord.newBuilder()
                .setId(id)
                .setSetup(setup)
                .setStatus(MatchStatus.MATCH_STATUS_OPEN)
                .setDiceSecret(ByteString.copyFrom(shard.services.diceSecrets().get()))
                .setCreatedMillis(System.currentTimeMillis());
        roles.forEach(role -> record.addSeats(SeatRecord.newBuilder().setRole(role)));
        return record.build();
    }

    // One job looks and writes, so two copies of a request cannot both find nothing.
    private static CompletableFuture<Long> storeOnce(Shard shard, Request request, SeatTaking taking) {
        return shard.store.submit(database -> {
            long earlier = database.matches().createdBy(request.player().id(), request.id());
            if (earlier == Ids.NONE) {
                taking.write(database);
            }
            return earlier;
        });
    }

    static CompletableFuture<?> join(MatchHost host, Match match, Request request, Document document) {
        MatchRecord record = match.record();
        int held = match.viewer(request);
        if (held != Audience.SPECTATOR) {
            if (record.getSeats(held).getSeatedBy() != request.id()) {
                throw new RefusedException(
                        RefusalCode.REFUSAL_CODE_FORBIDDEN, "You already have a seat in this match.");
            }
            return Watching.watch(host, match, request, 0);
        }
        if (match.isFinished()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_MATCH_OVER, "The match is over.");
        }
        if (match.hasBegun()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_MATCH_FULL, "Every seat is taken.");
        }
        int free = MatchInfos.viewer(record, Ids.NONE);
        return SeatTaking.admit(host.shard, record.getSetup(), free, document)
                .thenCompose(admission -> SeatTaking.prepare(host.shard, match, request, free, document, admission))
                .thenCompose(taking -> host.store(taking::write, () -> {
                    taking.apply();
                    taking.show(host);
                }));
    }

    static CompletableFuture<?> callOff(MatchHost host, Match match, Request request, int seat) {
        MatchRecord.Builder changed = match.record().toBuilder()
                .setStatus(MatchStatus.MATCH_STATUS_FINISHED)
                .setResult(Result.newBuilder().setReason("The match was called off before it began."));
        changed.getSeatsBuilder(seat).setCalledOffBy(request.id());
        MatchRecord record = changed.build();
        return host.store(
                database -> {
                    database.matches().update(record);
                    database.content().removeUploads(record.getId());
                },
                () -> {
                    match.setRecord(record);
                    request.reply(Outgoing.DONE);
                    host.watchers.tell(record, null);
                    host.finish();
                });
    }
}
