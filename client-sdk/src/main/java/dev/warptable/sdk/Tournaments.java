package dev.warptable.sdk;

import dev.warptable.proto.ListTournaments;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.TournamentList;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.concurrent.CompletableFuture;

/** Creates, lists and opens a server's tournaments. Get it from {@link WarptableClient#tournaments}. */
public final class Tournaments {
    private final PendingRequests requests;
    private final Matchmaking matchmaking;

    Tournaments(PendingRequests requests, Matchmaking matchmaking) {
        this.requests = requests;
        this.matchmaking = matchmaking;
    }

    /** For an organiser: creates a tournament. */
    public CompletableFuture<RemoteTournament> create(TournamentPlan plan) {
        return requests.send(
                message -> message.setTournament(TournamentRequest.newBuilder().setCreate(plan)),
                reply -> get(reply.getTournament().getTournamentId()));
    }

    /** Fetches one page of tournaments, newest first. */
    public CompletableFuture<TournamentList> list(ListTournaments filter) {
        return requests.send(
                message -> message.setTournament(TournamentRequest.newBuilder().setList(filter)),
                ServerMessage::getTournaments);
    }

    /**
     * Returns a handle on a tournament, without contacting the server.
     *
     * @param idOrInvitation the tournament's id or an invitation, or a link that ends in either
     */
    public RemoteTournament get(String idOrInvitation) {
        return new RemoteTournament(idOrInvitation.strip().replaceFirst(".*[/=]", ""), requests, matchmaking);
    }
}
