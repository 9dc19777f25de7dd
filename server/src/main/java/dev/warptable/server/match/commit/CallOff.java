package dev.warptable.server.match.commit;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Result;
import dev.warptable.server.competition.results.Settlement;
import dev.warptable.server.match.context.MatchContext;
import dev.warptable.server.match.record.Access;
import dev.warptable.server.match.record.MatchContent;
import dev.warptable.server.match.record.Seats;
import dev.warptable.server.match.state.Match;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.records.MatchRecord;
import java.util.concurrent.CompletableFuture;

/** Ends a match by its record alone, with no journal entry: one that has not begun, or whose history is damaged. */
public final class CallOff {
    private CallOff() {}

    public static CompletableFuture<?> store(MatchContext context, Match match, Request request, Result result) {
        return store(context, match, request, match.record().toBuilder().setResult(result));
    }

    /** The changed record has the result. */
    public static CompletableFuture<?> store(
            MatchContext context, Match match, Request request, MatchRecord.Builder changed) {
        changed.setStatus(MatchStatus.MATCH_STATUS_FINISHED);
        long now = context.loop().wallMillis();
        int seat = Seats.of(match.record(), request.player().id());
        if (seat != Audience.SPECTATOR) {
            changed.getSeatsBuilder(seat).setCalledOffBy(request.id()).setCalledOffByFingerprint(request.fingerprint());
        }
        MatchRecord before = match.stored();
        boolean begun = match.hasBegun();
        MatchRecord record = (begun ? changed : MatchContent.withoutContent(changed)).build();
        return context.store(
                database -> {
                    database.matches().update(record);
                    if (!begun) {
                        MatchContent.release(database, before);
                    }
                    if (seat == Audience.SPECTATOR && !request.player().isGuest()) {
                        String act = record.getNoShow()
                                ? Access.judgeTitle(record, request.player()) + " calls a no-show. "
                                : "";
                        Settlement.judged(
                                database, record, act + record.getResult().getReason(), now);
                    }
                    Settlement.ended(database, record, now);
                },
                () -> {
                    match.setRecord(record);
                    request.reply(Outgoing.DONE);
                    context.watchers().tell(record, null);
                    context.finish();
                });
    }

    /** Giving up a tournament's match loses it, even before it begins. */
    public static Result conceded(MatchRecord record, int seat) {
        return Settlement.isInTournament(record)
                ? Result.newBuilder()
                        .addWinners(1 - seat)
                        .setReason(record.getSeats(seat).getRole() + " conceded before the match began.")
                        .build()
                : Result.newBuilder()
                        .setReason("The match was called off before it began.")
                        .build();
    }
}
