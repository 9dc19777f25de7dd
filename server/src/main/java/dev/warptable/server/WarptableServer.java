package dev.warptable.server;

import dev.warptable.server.account.Passwords;
import dev.warptable.server.account.SignIn;
import dev.warptable.server.admin.Housekeeping;
import dev.warptable.server.chat.Chat;
import dev.warptable.server.cluster.ClusterServer;
import dev.warptable.server.competition.Competition;
import dev.warptable.server.competition.common.LoopServices;
import dev.warptable.server.content.RulesetRegistry;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.limits.StoredFileQueue;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.lobby.Lobby;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.metrics.Meters;
import dev.warptable.server.net.Listeners;
import dev.warptable.server.net.LoopLag;
import dev.warptable.server.net.Tls;
import dev.warptable.server.net.Transport;
import dev.warptable.server.net.connection.Backend;
import dev.warptable.server.net.connection.InboundMemory;
import dev.warptable.server.net.http.WebPolicy;
import dev.warptable.server.services.Services;
import dev.warptable.server.store.Store;
import dev.warptable.server.store.cluster.Postgres;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.store.time.Time;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.handler.ssl.SslContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server. Its threads keep the JVM alive until it is closed. */
public final class WarptableServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WarptableServer.class);

    // A worker may be reading a file at the limits of its format, which can take a third of this.
    private static final long HEAP_PER_WORKER = 128 << 20;

    // Closed in the reverse of the order in which they were opened.
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private @Nullable ClusterServer cluster;
    private int httpPort;
    private int tcpPort;
    private Function<Boolean, Optional<String>> administratorLinks = evenIfOneExists -> Optional.empty();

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
        SslContext tls = settings.certificate == null || settings.privateKey == null
                ? null
                : Tls.load(settings.certificate, settings.privateKey);

        PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        parts.push(meters::close);
        Meters.registerRare(meters);
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
        own(new LoopLag(Transport.shared().loops(), meters));

        int cores = Runtime.getRuntime().availableProcessors();
        int workers = (int) Math.max(2, Math.min(cores, settings.heapBytes / HEAP_PER_WORKER));
        Store store = own(openStore(settings, meters).start());
        Services services = new Services(
                store,
                own(Workers.start("worker", workers, limits.get(Limit.WORKER_QUEUE))),
                own(Workers.start("bot", Math.max(1, cores / 2), limits.get(Limit.BOT_QUEUE))),
                own(Workers.start("rules", Math.max(1, cores / 2), limits.get(Limit.WORKER_QUEUE))),
                new RulesetRegistry(settings.rulesets.get(), limits),
                limits,
                settings.diceSecrets,
                meters);
        Rates rates = new Rates(limits);
        Workers hashers = own(Workers.start("password", Math.max(1, cores / 2), limits.get(Limit.PASSWORD_QUEUE)));
        SignIn accounts = new SignIn(store, limits, rates, new Passwords(hashers, rates, settings.passwordCost));
        administratorLinks =
                evenIfOneExists -> accounts.administratorLink(store.lane(Runnable::run, 1), evenIfOneExists)
                        .join();
        MatchRouter matches = own(new MatchRouter(
                Transport.shared().loops(), services, loop -> cluster == null ? null : cluster.clientOn(loop)));
        Backend backend = new Backend(
                services,
                accounts,
                matches,
                new Lobby(limits),
                new Chat(services, rates),
                new Competition(services, matches),
                settings.publicUrl,
                rates,
                new InboundMemory(limits, settings.heapBytes, meters),
                new StoredFileQueue(limits, settings.heapBytes),
                new AtomicLong());
        own(new Housekeeping(
                        new LoopServices(
                                services,
                                backend.matches(),
                                Transport.shared().loops().next()),
                        settings.guestMatchPeriod))
                .start(accounts.expiry());
        Listeners listeners = new Listeners(backend, tls, settings.proxies);
        if (cluster != null) {
            joinOthers(cluster, backend, listeners);
        }
        own(listeners);
        // It closes before the listeners, which would otherwise wait for the requests that wait for news.
        own(backend.competition()).start(Transport.shared().loops().next());
        WebPolicy policy = new WebPolicy(settings.origins(), settings.publicMetrics, host.isLoopbackAddress());
        tcpPort = listeners.listenForTcp(address(host, settings.tcpPort));
        httpPort = listeners.listenForHttp(address(host, settings.httpPort), policy, meters::scrape);
    }

    private Store openStore(ServerSettings settings, MeterRegistry meters) throws IOException {
        Postgres postgres = settings.postgres;
        if (postgres == null) {
            return Store.open(own(DataFolder.hold(settings.data)), Time.SYSTEM, meters);
        }
        postgres.migrate();
        InetAddress host = settings.clusterHost == null ? postgres.ownAddress() : resolve(settings.clusterHost);
        if (host.isAnyLocalAddress()) {
            throw new IOException("The cluster host must be one address that other servers can reach, not "
                    + host.getHostAddress() + ".");
        }
        try {
            cluster = own(new ClusterServer(address(host, settings.clusterPort), postgres.longestStallMillis()));
        } catch (IOException e) {
            throw new IOException(
                    e.getMessage() + ". Set the cluster host and port to where other servers reach this one.", e);
        }
        return Store.share(postgres, cluster.contact(), meters);
    }

    private void joinOthers(ClusterServer others, Backend backend, Listeners listeners) {
        // Again, so that links close before the store gives up their matches.
        own(others).serve(backend.matches(), backend.services().store().lease());
        own(backend.accounts().followOtherServers(Transport.shared().loops().next()));
        backend.services().store().lease().whenLost(next -> {
            others.dropLinks();
            listeners.hangUp();
        });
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

    /**
     * The code of a one-time link that makes an administrator. It cancels any earlier one.
     *
     * @return empty if the server has an administrator, unless {@code evenIfOneExists}
     */
    public Optional<String> administratorLink(boolean evenIfOneExists) {
        return administratorLinks.apply(evenIfOneExists);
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

    /** Answers what is in hand, then leaves the store folded. Any thread but the server's may call it, repeatedly. */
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
