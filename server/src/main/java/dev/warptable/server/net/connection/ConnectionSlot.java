package dev.warptable.server.net.connection;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.request.Refusals;
import io.netty.channel.Channel;
import java.net.InetAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One accepted connection's place in the counts of connections: in all, and from its address. */
public final class ConnectionSlot {
    /** The counts. Thread-safe. */
    public static final class Register {
        public final AtomicInteger connections = new AtomicInteger();
        private final Map<String, Integer> byAddress = new ConcurrentHashMap<>();
    }

    // Room past each limit, so that a full server still answers health checks and tells clients that it is full.
    private static final int SURPLUS = 256;
    private static final int SURPLUS_PER_ADDRESS = 16;

    public final InetAddress peer;

    private final Register register;
    private final Backend backend;
    private final Channel channel;
    private String address = "";
    private @Nullable RefusedException refusal;

    public ConnectionSlot(Register register, Backend backend, Channel channel, InetAddress peer) {
        this.register = register;
        this.backend = backend;
        this.channel = channel;
        this.peer = peer;
    }

    /** False, with the channel closed, if there is no room even to say so. */
    public boolean enter() {
        channel.closeFuture().addListener(closed -> register.connections.decrementAndGet());
        return fits(register.connections.incrementAndGet(), Limit.CONNECTIONS, SURPLUS, " connections.");
    }

    /** The same, once it is known whose connection it is. Only the first call counts. */
    public boolean comesFrom(InetAddress client) {
        if (!address.isEmpty()) {
            return true;
        }
        String key = Proxies.key(client);
        address = key;
        int count = register.byAddress.merge(key, 1, Integer::sum);
        channel.closeFuture()
                .addListener(closed ->
                        register.byAddress.computeIfPresent(key, (same, open) -> open == 1 ? null : open - 1));
        return fits(count, Limit.CONNECTIONS_PER_ADDRESS, SURPLUS_PER_ADDRESS, " connections from your address.");
    }

    private boolean fits(int count, Limit limit, int surplus, String what) {
        int most = backend.limit(limit);
        if (count > most) {
            refusal = Refusals.crowded("The server has its limit of " + most + what);
        }
        if (count > most + surplus) {
            var unused = channel.close();
            return false;
        }
        return true;
    }

    public String address() {
        return address;
    }

    /** Set when it came after the last connection that fits, and was accepted only to be told so. */
    @Nullable
    public RefusedException refusal() {
        return refusal;
    }
}
