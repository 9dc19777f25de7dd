package dev.warptable.server;

import dev.warptable.engine.Ruleset;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.server.account.Passwords;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.net.PublicUrl;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.store.cluster.Postgres;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a server is to run. Start from {@link #in}; a server reads its settings once, as it starts. */
public final class ServerSettings {
    public static final String DEFAULT_HOST = "127.0.0.1";
    public static final int DEFAULT_HTTP_PORT = 7420;
    public static final int DEFAULT_TCP_PORT = 7421;

    final Path data;
    String host = DEFAULT_HOST;
    int httpPort = DEFAULT_HTTP_PORT;
    int tcpPort = DEFAULT_TCP_PORT;
    Supplier<List<Ruleset>> rulesets = Ruleset::installed;
    Limits limits = Limits.DEFAULT;
    Supplier<byte[]> diceSecrets = KeyedDice::freshSecret;
    Set<String> allowedOrigins = Set.of();
    String publicUrl = "";
    boolean publicMetrics;
    Proxies proxies = Proxies.NONE;
    public int passwordCost = Passwords.COST;
    public long heapBytes = Runtime.getRuntime().maxMemory();

    @Nullable
    Postgres postgres;

    @Nullable
    String clusterHost;

    int clusterPort;

    @Nullable
    Duration guestMatchPeriod;

    @Nullable
    Path certificate;

    @Nullable
    Path privateKey;

    private ServerSettings(Path data) {
        this.data = data;
    }

    /** The defaults, with this data folder. */
    public static ServerSettings in(Path data) {
        return new ServerSettings(data);
    }

    public ServerSettings host(String nameOrAddress) {
        host = nameOrAddress;
        return this;
    }

    /** Zero takes any free port. */
    public ServerSettings ports(int http, int tcp) {
        httpPort = http;
        tcpPort = tcp;
        return this;
    }

    public ServerSettings rulesets(List<Ruleset> hosted) {
        rulesets = () -> hosted;
        return this;
    }

    public ServerSettings limits(Limits chosen) {
        limits = chosen;
        return this;
    }

    /** Gives each new match its two secrets, on any thread. Whoever can guess them knows every roll. */
    public ServerSettings diceSecrets(Supplier<byte[]> source) {
        diceSecrets = source;
        return this;
    }

    /** Pages besides the server's own that may open a WebSocket, such as {@code https://example.org}, or {@code *}. */
    public ServerSettings allowedOrigins(Set<String> origins) {
        allowedOrigins = Set.copyOf(origins);
        return this;
    }

    /** Where others open the page. Its invitations lead there, and it is an allowed origin. */
    public ServerSettings publicUrl(String url) {
        publicUrl = PublicUrl.origin(url);
        return this;
    }

    Set<String> origins() {
        Set<String> all = new HashSet<>(allowedOrigins);
        if (!publicUrl.isEmpty()) {
            all.add(publicUrl);
        }
        return all;
    }

    /** Lets other machines read {@code /metrics}. */
    public ServerSettings publicMetrics(boolean open) {
        publicMetrics = open;
        return this;
    }

    /** Makes both ports speak TLS, and nothing else. The files are PEM: the chain, and an unencrypted PKCS #8 key. */
    public ServerSettings tls(Path certificateChain, Path key) {
        certificate = certificateChain;
        privateKey = key;
        return this;
    }

    public ServerSettings proxies(Proxies trusted) {
        proxies = trusted;
        return this;
    }

    /** In place of the data folder. Any number of servers may use it at once. */
    public ServerSettings database(Postgres shared) {
        postgres = shared;
        return this;
    }

    /**
     * Where the other servers on the database reach this one.
     *
     * @param nameOrAddress null for the address from which this machine reaches the database
     * @param port zero takes any free one
     */
    public ServerSettings cluster(@Nullable String nameOrAddress, int port) {
        clusterHost = nameOrAddress;
        clusterPort = port;
        return this;
    }

    /** Matches that no account plays in are deleted this long after their last move. By default they are kept. */
    public ServerSettings keepGuestMatches(Duration period) {
        guestMatchPeriod = period;
        return this;
    }
}
