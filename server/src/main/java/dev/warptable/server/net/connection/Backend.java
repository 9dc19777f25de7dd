package dev.warptable.server.net.connection;

import dev.warptable.server.account.SignIn;
import dev.warptable.server.chat.Chat;
import dev.warptable.server.competition.Competition;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.limits.StoredFileQueue;
import dev.warptable.server.lobby.Lobby;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.services.Services;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The parts of the server that connections pass their requests to.
 *
 * @param publicUrl empty if the host has given none
 * @param unsent the bytes that wait for slow readers, over all connections
 */
public record Backend(
        Services services,
        SignIn accounts,
        MatchRouter matches,
        Lobby lobby,
        Chat chat,
        Competition competition,
        String publicUrl,
        Rates rates,
        InboundMemory inbound,
        StoredFileQueue storedFiles,
        AtomicLong unsent) {
    public int limit(Limit limit) {
        return services.limits().get(limit);
    }
}
