package dev.warptable.server.support;

import dev.warptable.engine.RefusedException;
import dev.warptable.engine.Ruleset;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Update;
import dev.warptable.server.account.Passwords;
import dev.warptable.server.account.SignIn;
import dev.warptable.server.chat.Chat;
import dev.warptable.server.competition.Competition;
import dev.warptable.server.content.RulesetRegistry;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.limits.StoredFileQueue;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.lobby.Lobby;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.net.connection.Backend;
import dev.warptable.server.net.connection.InboundMemory;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Peer;
import dev.warptable.server.request.Request;
import dev.warptable.server.services.Services;
import dev.warptable.server.store.Store;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.time.Time;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The real match host and store on one thread, where the caller decides what runs next and when time passes. */
public final class SimulatedHost implements Time, AutoCloseable {
    /** A connection. It keeps what it is sent until it is read. */
    public final class Line implements Peer {
        final Player player;
        public final Deque<ServerMessage> unread = new ArrayDeque<>();
        private final AtomicInteger watches = new AtomicInteger();
        private final long serial = ++serials;
        private final int openedIn = boots;
        private boolean dropped;

        Line(Player player) {
            this.player = player;
        }

        /** A request with no id gets a new one, which it keeps. */
        public void submit(ClientMessage.Builder message) {
            if (message.getRequestId() == 0) {
                message.setRequestId(++serials);
            }
            Request request = new Request(this, player, message.build(), () -> {});
            try {
                if (!matches.handle(request)) {
                    throw RefusedException.malformed("Not about a match.");
                }
            } catch (RefusedException refused) {
                request.refuse(refused);
            }
        }

        public ServerMessage ask(ClientMessage.Builder message) {
            submit(message);
            settle();
            return unread.stream()
                    .filter(reply -> reply.getRequestId() == message.getRequestId())
                    .reduce((first, last) -> last)
                    .orElseThrow();
        }

        public List<Update> updates() {
            return unread.stream()
                    .filter(ServerMessage::hasUpdate)
                    .map(ServerMessage::getUpdate)
                    .toList();
        }

        public Update last() {
            return updates().get(updates().size() - 1);
        }

        public void drop() {
            dropped = true;
        }

        @Override
        public void send(Outgoing message) {
            reply(0, message);
        }

        @Override
        public void reply(long requestId, Outgoing message) {
            if (isOpen()) {
                unread.add(message.message().toBuilder().setRequestId(requestId).build());
            }
        }

        @Override
        public boolean wantsNarration() {
            return false;
        }

        @Override
        public boolean isOpen() {
            return !dropped && openedIn == boots;
        }

        @Override
        public long serial() {
            return serial;
        }

        @Override
        public AtomicInteger watches() {
            return watches;
        }
    }

    private static final int TICK_MILLIS = 100;

    public final SimulatedDisk disk = new SimulatedDisk();
    public final Queue<Runnable> work = new ArrayDeque<>();
    // Only a test that makes its rules heavy has any.
    public final Queue<Runnable> heavyWork = new ArrayDeque<>();
    public Services services;
    public MatchRouter matches;
    public EmbeddedChannel loop;

    private final List<Ruleset> rulesets;
    private final Limits limits;
    private final SplittableRandom secrets;
    private long millis = 1_800_000_000_000L;
    private long serials;
    private int boots;

    public SimulatedHost(long seed, Limits limits, List<Ruleset> rulesets) throws SQLException, IOException {
        this.secrets = new SplittableRandom(seed);
        this.limits = limits;
        this.rulesets = rulesets;
        crash(0);
    }

    /** Loses everything but what is synced, and starts again after the outage. */
    public void crash(long outageMillis) throws SQLException, IOException {
        if (services != null) {
            // It was never started, so this writes nothing.
            services.store().close();
        }
        disk.loseUnsynced();
        disk.fault = SimulatedDisk.Fault.NONE;
        work.clear();
        boots++;
        millis += outageMillis;
        loop = new EmbeddedChannel();
        loop.freezeTime();
        MeterRegistry meters = new SimpleMeterRegistry();
        services = new Services(
                Store.open(disk.source(), disk, this, meters),
                new Workers(work::add),
                new Workers(work::add),
                new Workers(heavyWork::add),
                new RulesetRegistry(rulesets, limits),
                limits,
                () -> KeyedDice.secretOf(secrets.nextLong()),
                meters);
        matches = new MatchRouter(List.of(loop.eventLoop()), services, alone -> null);
    }

    /** What connections need, around this host's store, workers and matches. */
    public Backend newBackend() {
        Rates rates = new Rates(limits);
        return new Backend(
                services,
                new SignIn(services.store(), limits, rates, new Passwords(services.workers(), rates, 4)),
                matches,
                new Lobby(limits),
                new Chat(services, rates),
                new Competition(services, matches),
                "",
                rates,
                new InboundMemory(limits, 0, services.meters()),
                new StoredFileQueue(limits, 0),
                new AtomicLong());
    }

    public Line connect(long player, Role... roles) {
        return new Line(new Player(player, "Player " + player, "user" + player, Set.of(roles)));
    }

    public void advance(long elapsed) {
        millis += elapsed;
        loop.advanceTimeBy(elapsed, TimeUnit.MILLISECONDS);
    }

    /** Time goes by while the loop keeps up, and nothing else runs. */
    public void elapse(int elapsed) {
        for (int left = elapsed; left > 0; left -= TICK_MILLIS) {
            advance(Math.min(left, TICK_MILLIS));
            loop.runPendingTasks();
        }
    }

    /** Runs each part in turn, more often than any request needs. */
    public void settle() {
        for (int round = 0; round < 8; round++) {
            turn();
        }
    }

    public void turn() {
        loop.runPendingTasks();
        services.store().step();
        loop.runPendingTasks();
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    /** Lets time go by on a server that keeps up. */
    public void pass(double seconds) {
        for (long left = Math.round(seconds * 1000); left > 0; left -= TICK_MILLIS) {
            advance(TICK_MILLIS);
            turn();
        }
        settle();
    }

    public int resident() {
        return (int) services.meters().get("warptable.matches.resident").gauge().value();
    }

    @Override
    public long wallMillis() {
        return millis;
    }

    @Override
    public long steadyMillis() {
        return millis;
    }

    @Override
    public void close() throws SQLException {
        services.store().close();
        disk.close();
    }
}
