package dev.warptable.server.net;

import dev.warptable.server.account.Guests;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.lobby.Lobby;
import dev.warptable.server.match.Matches;
import dev.warptable.server.match.Services;
import java.util.concurrent.Semaphore;

/** What every connection's requests go to. */
public record Backend(Services services, Guests guests, Matches matches, Lobby lobby, Semaphore uploads) {
    int limit(Limit limit) {
        return services.limits().get(limit);
    }
}
