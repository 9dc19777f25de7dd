package dev.warptable.server.net;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.MatchmakingRequest;
import dev.warptable.proto.TournamentRequest;

/** The requests that can bring an army, a character, packs or a player list, and so may outgrow a usual message. */
final class Uploads {
    private Uploads() {}

    /** None of them waits for a change, since it would hold its upload permit meanwhile. */
    static boolean mayBeLarge(ClientMessage message) {
        TournamentRequest tournament = message.getTournament();
        MatchmakingRequest matchmaking = message.getMatchmaking();
        return message.hasCreate()
                || message.hasJoin()
                || message.hasSeatBot()
                || message.getDocuments().hasSave()
                || message.getDocuments().hasForm()
                || tournament.hasCreate()
                || tournament.hasRevise()
                || tournament.hasAddEntrants()
                || tournament.hasSubmitList()
                || matchmaking.hasQueue()
                || matchmaking.hasChallenge()
                || matchmaking.hasAccept();
    }
}
