package dev.warptable.server.match.handler;

import dev.warptable.engine.state.Audience;
import dev.warptable.server.competition.results.ConflictsOfInterest;
import dev.warptable.server.match.context.MatchAction;
import dev.warptable.server.match.context.MatchContext;
import dev.warptable.server.match.record.Access;
import dev.warptable.server.match.record.Seats;
import dev.warptable.server.match.state.Match;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.table.Player;
import java.util.concurrent.CompletableFuture;

/** Checks that a request's sender may enter the match, and may act for a seat. */
public final class AccessCheck {
    private AccessCheck() {}

    /** Runs the action if the sender may enter the match. Whoever plays in its tournament comes with no role. */
    public static CompletableFuture<?> admit(
            MatchContext context, Match match, Request request, String idOrInvitation, MatchAction action) {
        MatchRecord record = match.stored();
        Player player = request.player();
        Access.requireAdmitted(record, player, idOrInvitation);
        if (!ConflictsOfInterest.matterAt(record, player) || !Access.mayJudge(record, player)) {
            return action.run(context, match, request);
        }
        boolean usesRole = !match.isFinished()
                && (request.message().hasJudge() || record.getTerms().getSpectatorDelaySeconds() > 0);
        return context.loop()
                .inStore(database -> {
                    boolean suspended = ConflictsOfInterest.suspendRoles(database, record, player);
                    if (usesRole && !suspended) {
                        ConflictsOfInterest.noteJudge(database, record, player);
                    }
                    return suspended;
                })
                .thenCompose(suspended -> {
                    if (suspended) {
                        request.dropRoles();
                    }
                    return action.run(context, match, request);
                });
    }

    /** The sender's seat, which their connection takes over from any older one. */
    public static int requireSeat(MatchContext context, Match match, Request request) {
        int seat = Seats.of(match.record(), request.player().id());
        if (seat == Audience.SPECTATOR) {
            throw Refusals.forbidden("You have no seat in this match.");
        }
        context.watchers().takeOver(seat, request.peer(), match.id());
        return seat;
    }
}
