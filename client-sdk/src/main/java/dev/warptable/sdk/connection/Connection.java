package dev.warptable.sdk.connection;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Hello;
import dev.warptable.proto.Ping;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Welcome;
import dev.warptable.sdk.net.MessageSocket;
import dev.warptable.sdk.net.ServerAddress;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one player connected: sends the hello and heartbeats, and redials when a socket drops. Runs on one event loop.
 */
public final class Connection implements MessageSocket.Owner {
    private static final int PROTOCOL_VERSION = 1;
    private static final long HANDSHAKE_MILLIS = 10_000;
    private static final int BEATS_PER_HEARTBEAT = 3;
    private static final ClientMessage PING =
            ClientMessage.newBuilder().setPing(Ping.getDefaultInstance()).build();

    public interface Owner {
        /** The server has accepted a hello, on the first connection or a later one. */
        void welcomed(Welcome welcome);

        void received(ServerMessage message);

        /** A welcomed connection has dropped, and another will be dialled. */
        void disconnected(Throwable cause);

        /** Follows {@link #welcomed} on every connection but the first. */
        void reconnected();

        /** The connection was closed or has given up. Nothing follows this call. */
        void ended(Exception cause);
    }

    private final ConnectionOptions options;
    private final EventLoop loop;
    private final Owner owner;
    private volatile String token;
    private @Nullable MessageSocket socket;
    private @Nullable Future<?> timer;
    private int addressIndex;
    private int failures;
    private long lostAt;
    private long beatMillis = HANDSHAKE_MILLIS;
    private int silentBeats;
    private boolean spokeThisBeat;
    private boolean everWelcomed;
    private boolean ready;
    private boolean ended;

    public Connection(ConnectionOptions options, EventLoop loop, Owner owner) {
        this.options = options;
        this.loop = loop;
        this.owner = owner;
        this.token = options.token();
    }

    public String token() {
        return token;
    }

    boolean isReady() {
        return ready;
    }

    public void dial() {
        MessageSocket dialled = new MessageSocket(address(), options.trust(), this);
        socket = dialled;
        // A frozen server still accepts connections. With a short heartbeat, give up on it and try the next sooner.
        long wait = Math.min(HANDSHAKE_MILLIS, beatMillis * (2 + failures));
        setTimer(loop.schedule(() -> dialled.close(new IOException("no answer to the hello")), wait, MILLISECONDS));
        dialled.open(loop);
    }

    void send(ClientMessage message) {
        spokeThisBeat = true;
        Objects.requireNonNull(socket).send(message);
    }

    public void end(Exception cause) {
        if (ended) {
            return;
        }
        ended = true;
        ready = false;
        setTimer(null);
        drop(cause);
        owner.ended(cause);
    }

    @Override
    public void opened() {
        send(ClientMessage.newBuilder()
                .setHello((token.isEmpty() ? options.credentials().toBuilder() : Hello.newBuilder())
                        .setProtocolVersion(PROTOCOL_VERSION)
                        .setToken(token)
                        .setName(options.name())
                        .setNarrate(options.narrate()))
                .build());
    }

    @Override
    public void received(ServerMessage message) {
        silentBeats = 0;
        if (ready) {
            owner.received(message);
        } else if (message.hasWelcome()) {
            welcomed(message.getWelcome());
        } else if (message.hasRefusal()) {
            turnedAway(message.getRefusal());
        }
    }

    private void welcomed(Welcome welcome) {
        if (!welcome.getToken().isEmpty()) {
            token = welcome.getToken();
        }
        boolean again = everWelcomed;
        everWelcomed = true;
        ready = true;
        failures = 0;
        beatMillis = Math.max(1, welcome.getHeartbeatSeconds()) * 1000L / BEATS_PER_HEARTBEAT;
        setTimer(loop.scheduleWithFixedDelay(this::beat, beatMillis, beatMillis, MILLISECONDS));
        owner.welcomed(welcome);
        if (again) {
            owner.reconnected();
        }
    }

    private void turnedAway(Refusal refusal) {
        RefusedException refused = new RefusedException(refusal);
        if (refused.code() == RefusalCode.REFUSAL_CODE_UNAVAILABLE
                || refused.code() == RefusalCode.REFUSAL_CODE_LIMIT) {
            drop(refused);
        } else {
            end(refused);
        }
    }

    private void beat() {
        if (++silentBeats > BEATS_PER_HEARTBEAT + 1) {
            drop(new IOException("the server stopped answering"));
            return;
        }
        if (!spokeThisBeat || silentBeats > 1) {
            send(PING);
        }
        spokeThisBeat = false;
    }

    private void drop(Exception cause) {
        if (socket != null) {
            socket.close(cause);
        }
    }

    @Override
    public void closed(Throwable cause) {
        if (ended) {
            return;
        }
        boolean wasReady = ready;
        ready = false;
        if (wasReady) {
            lostAt = System.nanoTime();
        } else {
            failures++;
        }
        int rounds = failures / options.addresses().size();
        // A first connection gets one round, so that a wrong address is reported at once.
        if (everWelcomed ? System.nanoTime() - lostAt > options.patience().toNanos() : rounds > 0) {
            end(cause instanceof RefusedException refused ? refused : unreachable(cause));
            return;
        }
        addressIndex = (addressIndex + 1) % options.addresses().size();
        int asked = cause instanceof RefusedException refused ? refused.retryAfterMillis() : 0;
        setTimer(loop.schedule(this::dial, asked + Backoff.millis(rounds), MILLISECONDS));
        if (wasReady) {
            owner.disconnected(cause);
        }
    }

    private IOException unreachable(Throwable cause) {
        String reason =
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
        return new IOException("Cannot reach a Warptable server at " + address() + ": " + reason, cause);
    }

    private ServerAddress address() {
        return options.addresses().get(addressIndex);
    }

    private void setTimer(@Nullable Future<?> next) {
        if (timer != null) {
            timer.cancel(false);
        }
        timer = next;
    }
}
