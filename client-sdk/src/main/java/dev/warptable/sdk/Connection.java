package dev.warptable.sdk;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Hello;
import dev.warptable.proto.Ping;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Welcome;
import dev.warptable.sdk.net.Link;
import dev.warptable.sdk.net.ServerAddress;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Keeps one player connected: the hello, heartbeats, and a new link whenever one drops. Lives on one event loop. */
final class Connection implements Link.Owner {
    private static final int PROTOCOL_VERSION = 1;
    private static final long HANDSHAKE_MILLIS = 10_000;
    private static final int BEATS_PER_HEARTBEAT = 3;
    private static final ClientMessage PING =
            ClientMessage.newBuilder().setPing(Ping.getDefaultInstance()).build();

    interface Owner {
        /** After every hello, the first included. */
        void welcomed(Welcome welcome);

        void received(ServerMessage message);

        /** For good. */
        void ended(Exception cause);
    }

    private final ClientSettings settings;
    private final EventLoop loop;
    private final Owner owner;
    private volatile String token;
    private @Nullable Link link;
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

    Connection(ClientSettings settings, EventLoop loop, Owner owner) {
        this.settings = settings;
        this.loop = loop;
        this.owner = owner;
        this.token = settings.token;
    }

    String token() {
        return token;
    }

    boolean isReady() {
        return ready;
    }

    void dial() {
        Link dialled = new Link(address(), settings.trust, this);
        link = dialled;
        // A frozen server still accepts connections. One with a short heartbeat has others to stand in for it.
        long wait = Math.min(HANDSHAKE_MILLIS, beatMillis * (2 + failures));
        setTimer(loop.schedule(() -> dialled.close(new IOException("no answer to the hello")), wait, MILLISECONDS));
        dialled.open(loop);
    }

    void send(ClientMessage message) {
        spokeThisBeat = true;
        Objects.requireNonNull(link).send(message);
    }

    void end(Exception cause) {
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
                .setHello((token.isEmpty() ? settings.credentials.toBuilder() : Hello.newBuilder())
                        .setProtocolVersion(PROTOCOL_VERSION)
                        .setToken(token)
                        .setName(settings.name)
                        .setNarrate(settings.narrate))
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
            Callbacks.guarded(settings.listener::onReconnected);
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
        if (link != null) {
            link.close(cause);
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
        int rounds = failures / settings.addresses.size();
        // A first connection gets one round, so that a wrong address is reported at once.
        if (everWelcomed ? System.nanoTime() - lostAt > settings.patience.toNanos() : rounds > 0) {
            end(cause instanceof RefusedException refused ? refused : unreachable(cause));
            return;
        }
        addressIndex = (addressIndex + 1) % settings.addresses.size();
        int asked = cause instanceof RefusedException refused ? refused.retryAfterMillis() : 0;
        setTimer(loop.schedule(this::dial, asked + Backoff.millis(rounds), MILLISECONDS));
        if (wasReady) {
            Callbacks.guarded(() -> settings.listener.onDisconnected(cause));
        }
    }

    private IOException unreachable(Throwable cause) {
        String reason =
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
        return new IOException("Cannot reach a Warptable server at " + address() + ": " + reason, cause);
    }

    private ServerAddress address() {
        return settings.addresses.get(addressIndex);
    }

    private void setTimer(@Nullable Future<?> next) {
        if (timer != null) {
            timer.cancel(false);
        }
        timer = next;
    }
}
