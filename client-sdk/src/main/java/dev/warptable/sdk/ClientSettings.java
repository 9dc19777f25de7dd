package dev.warptable.sdk;

import dev.warptable.sdk.net.ClientThreads;
import dev.warptable.sdk.net.ServerAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a {@link WarptableClient} connects. Each {@code with} method returns a changed copy. */
public final class ClientSettings {
    final List<ServerAddress> addresses;
    String name = "";
    String token = "";
    boolean narrate;
    Duration patience = Duration.ofMinutes(5);

    @Nullable
    ClientThreads threads;

    ConnectionListener listener = new ConnectionListener() {};

    private ClientSettings(List<ServerAddress> addresses) {
        if (addresses.isEmpty()) {
            throw new IllegalArgumentException("Give at least one server address.");
        }
        this.addresses = List.copyOf(addresses);
    }

    /** The addresses are tried in turn, so they must lead to the same players and matches. */
    public static ClientSettings of(List<ServerAddress> addresses) {
        return new ClientSettings(addresses);
    }

    /** The same from URLs, each {@code tcp://host:port} or {@code ws://host:port/ws}. */
    public static ClientSettings of(String... urls) {
        return of(Arrays.stream(urls).map(ServerAddress::parse).toList());
    }

    /** A new guest's display name. */
    public ClientSettings withName(String name) {
        ClientSettings copy = copy();
        copy.name = name;
        return copy;
    }

    /** Comes back as the player whose {@link WarptableClient#token} this is. */
    public ClientSettings withToken(String token) {
        ClientSettings copy = copy();
        copy.token = token;
        return copy;
    }

    /** Asks for each update's events in words. */
    public ClientSettings withNarration() {
        ClientSettings copy = copy();
        copy.narrate = true;
        return copy;
    }

    /** How long to keep trying a server that has gone or is unavailable. Five minutes unless set. */
    public ClientSettings withPatience(Duration patience) {
        ClientSettings copy = copy();
        copy.patience = patience;
        return copy;
    }

    /** The loops to take one from, in place of {@link ClientThreads#shared}. The caller closes them. */
    public ClientSettings withThreads(ClientThreads threads) {
        ClientSettings copy = copy();
        copy.threads = threads;
        return copy;
    }

    /** Who to tell when the connection drops and returns. */
    public ClientSettings withListener(ConnectionListener listener) {
        ClientSettings copy = copy();
        copy.listener = listener;
        return copy;
    }

    private ClientSettings copy() {
        ClientSettings copy = new ClientSettings(addresses);
        copy.name = name;
        copy.token = token;
        copy.narrate = narrate;
        copy.patience = patience;
        copy.threads = threads;
        copy.listener = listener;
        return copy;
    }
}
