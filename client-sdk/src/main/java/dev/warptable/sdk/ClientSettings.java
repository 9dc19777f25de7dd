package dev.warptable.sdk;

import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.Hello;
import dev.warptable.sdk.connection.ConnectionOptions;
import dev.warptable.sdk.net.ClientThreads;
import dev.warptable.sdk.net.ServerAddress;
import dev.warptable.sdk.net.Trust;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a {@link WarptableClient} connects. Each {@code with} method returns a changed copy. */
public final class ClientSettings {
    private final List<ServerAddress> addresses;
    private String name = "";
    private String token = "";
    private boolean narrate;
    // What the first hello proves itself with, if it has no token.
    private Hello credentials = Hello.getDefaultInstance();
    Supplier<String> entropy = () -> HexFormat.of().formatHex(KeyedDice.freshSecret());
    private Trust trust = Trust.SYSTEM;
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

    /** Settings for these addresses. The client tries them in turn, so all must be nodes of the same server. */
    public static ClientSettings of(List<ServerAddress> addresses) {
        return new ClientSettings(addresses);
    }

    /** Settings for these URLs, such as {@code tcp://127.0.0.1:7421}. {@link ServerAddress} gives the forms. */
    public static ClientSettings of(String... urls) {
        return of(Arrays.stream(urls).map(ServerAddress::parse).toList());
    }

    /** Sets the display name of a new guest. */
    public ClientSettings withName(String name) {
        ClientSettings copy = copy();
        copy.name = name;
        return copy;
    }

    /**
     * Signs in as an existing player, with a token from {@link WarptableClient#token} or {@link Account#createToken}.
     */
    public ClientSettings withToken(String token) {
        ClientSettings copy = copy();
        copy.token = token;
        return copy;
    }

    /** Signs in to an account. Reconnections use the session's token, not the password. */
    public ClientSettings withPassword(String username, String password) {
        return withLink("", username, password);
    }

    /**
     * Signs in to an account with the device key from an earlier {@link Account#show}, so that other people's wrong
     * guesses at the password cannot delay this sign-in.
     */
    public ClientSettings withPassword(String username, String password, String deviceKey) {
        ClientSettings copy = withPassword(username, password);
        copy.credentials = copy.credentials.toBuilder().setDeviceKey(deviceKey).build();
        return copy;
    }

    /** Uses a one-time link's code to set the password. Only an administrator link needs the username. */
    public ClientSettings withLink(String code, String username, String password) {
        ClientSettings copy = copy();
        copy.credentials = Hello.newBuilder()
                .setLink(code)
                .setUsername(username)
                .setPassword(password)
                .build();
        return copy;
    }

    /**
     * Sets the source of the text, up to 64 characters, that the client mixes into each match's dice so that the server
     * cannot choose them alone. The default is random. An empty text adds nothing.
     */
    public ClientSettings withEntropy(Supplier<String> source) {
        ClientSettings copy = copy();
        copy.entropy = source;
        return copy;
    }

    /** Sets which certificates to accept over TLS. The default is {@link Trust#SYSTEM}. */
    public ClientSettings withTrust(Trust trusted) {
        ClientSettings copy = copy();
        copy.trust = trusted;
        return copy;
    }

    /** Asks the server to describe each update's events in words. */
    public ClientSettings withNarration() {
        ClientSettings copy = copy();
        copy.narrate = true;
        return copy;
    }

    /** Sets how long to keep retrying a server that has gone or is unavailable. The default is five minutes. */
    public ClientSettings withPatience(Duration patience) {
        ClientSettings copy = copy();
        copy.patience = patience;
        return copy;
    }

    /**
     * Runs the client on one of these event loops, in place of {@link ClientThreads#shared}. The caller closes them.
     */
    public ClientSettings withThreads(ClientThreads threads) {
        ClientSettings copy = copy();
        copy.threads = threads;
        return copy;
    }

    /** Sets the listener that is told when the connection drops and returns. */
    public ClientSettings withListener(ConnectionListener listener) {
        ClientSettings copy = copy();
        copy.listener = listener;
        return copy;
    }

    ConnectionOptions connectionOptions() {
        return new ConnectionOptions(addresses, trust, patience, name, narrate, token, credentials);
    }

    private ClientSettings copy() {
        ClientSettings copy = new ClientSettings(addresses);
        copy.name = name;
        copy.token = token;
        copy.narrate = narrate;
        copy.credentials = credentials;
        copy.entropy = entropy;
        copy.trust = trust;
        copy.patience = patience;
        copy.threads = threads;
        copy.listener = listener;
        return copy;
    }
}
