package dev.warptable.server;

import dev.warptable.server.account.Guests;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.lobby.Lobby;
import dev.warptable.server.match.Library;
import dev.warptable.server.match.Matches;
import dev.warptable.server.match.Services;
import dev.warptable.server.net.Backend;
import dev.warptable.server.net.Listeners;
import dev.warptable.server.net.Transport;
import dev.warptable.server.net.WebPolicy;
import dev.warptable.server.store.DataFolder;
import dev.warptable.server.store.Store;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server. Its threads keep the JVM alive until it is closed. */
public final class WarptableServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WarptableServer.class);

    // Closed in the reverse of the order in which they were opened.
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private int httpPort;
    private int tcpPort;

    private WarptableServer() {}

    /**
     * Returns once both ports are listening.
     *
     * @throws IOException with one line for the user, when the host, a port or the data folder cannot be used
     */
    public static WarptableServer start(ServerSettings settings) throws IOException {
        WarptableServer server = new WarptableServer();
        try {
            server.open(settings);
            return server;
        } catch (IOException | RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private void open(ServerSettings settings) throws IOException {
        InetAddress host = resolve(settings.host);
        Limits limits = settings.limits;
        DataFolder folder = own(DataFolder.hold(settings.data));
        PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        parts.push(meters::close);
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);

        Transport transport = Transport.shared();
        Store store = own(Store.open(folder.database(), meters));
        Services services = new Services(
                store,
                own(new Workers(limits)),
                new Library(settings.rulesets.get(), limits),
                limits,
                settings.diceSecrets,
                meters);
        Backend backend = new Backend(
                services,
                new Guests(store.ids(), limits),
                own(new Matches(transport.loops(), services)),
                new Lobby(limits),
                new Semaphore(limits.get(Limit.UPLOADS)));

        Listeners listeners = own(new Listeners(transport, backend));
        WebPolicy policy = new WebPolicy(settings.allowedOrigins, settings.publicMetrics, host.isLoopbackAddress());
        tcpPort = listeners.listenForTcp(address(host, settings.tcpPort));
        httpPort = listeners.listenForHttp(address(host, settings.httpPort), policy, meters::scrape);
    }

    private static InetAddress resolve(String host) throws IOException {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new IOException("There is no host named " + host + ".", e);
        }
    }

    private static InetSocketAddress address(InetAddress host, int port) throws IOException {
        try {
            return new InetSocketAddress(host, port);
        } catch (IllegalArgumentException e) {
            throw new IOException("A port is a number from 0 to 65535, not " + port + ".", e);
        }
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    public int httpPort() {
        return httpPort;
    }

    public int tcpPort() {
        return tcpPort;
    }

    /** "io_uring", "epoll" or "NIO". */
    public String transport() {
        return Transport.shared().name();
    }

    /** Drops every connection and leaves the store folded. Any thread but the server's own may call it, repeatedly. */
    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("Part of the server did not close cleanly", e);
            }
        }
    }
}
