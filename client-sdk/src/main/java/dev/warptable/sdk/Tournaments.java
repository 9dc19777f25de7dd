package dev.warptable.sdk;

import dev.warptable.proto.ListTournaments;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.TournamentList;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.concurrent.CompletableFuture;

/** The tournaments of a server. */
public final class Tournaments {
    private final PendingRequests requests;
    private final Matchmaking matchmaking;

    Tournaments(PendingRequests requests, Matchmaking matchmaking) {
        this.requests = requests;
        this.matchmaking = matchmaking;
    }

    /** For an organiser. */
    public CompletableFuture<RemoteTournament> create(TournamentPlan plan) {
        return requests.send(
                message -> message.setTournament(TournamentRequest.newBuilder().setCreate(plan)),
                reply -> get(reply.getTournament().getTournamentId()));
    }

    /** One page, newest first. */
    public CompletableFuture<TournamentList> list(ListTournaments filter) {
        return requests.send(
                message -> message.setTournament(TournamentRequest.newBuilder().setList(filter)),
                ServerMessage::getTournaments);
    }

    /** Asks nothing yet. A link to the tournament's page, or an invitation link, will do too. */
    public RemoteTournament get(String idOrInvitation) {
        return new RemoteTournament(idOrInvitation.strip().replaceFirst(".*[/=]", ""), requests, matchmaking);
    }
}
