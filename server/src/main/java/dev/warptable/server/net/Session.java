package dev.warptable.server.net;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Hello;
import dev.warptable.proto.Pong;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Welcome;
import dev.warptable.server.account.Guests;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.match.Matches;
import dev.warptable.server.match.Outgoing;
import dev.warptable.server.match.Peer;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.match.Request;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One connection's conversation: a hello, and then that player's requests. */
final class Session implements Peer {
    private static final int PROTOCOL_VERSION = 1;
    private static final Outgoing PONG = Outgoing.of(ServerMessage.newBuilder().setPong(Pong.getDefaultInstance()));

    private final Backend backend;
    private final Channel channel;
    private final EventLoop loop;
    private final Outlet outlet;
    // It came after the last connection that fits, and was accepted only to be told so.
    private final boolean surplus;
    private final AtomicInteger watches = new AtomicInteger();
    private @Nullable Player player;
    // What has arrived while the hello is with the store.
    private @Nullable List<Runnable> behindHello;
    private boolean narrated;
    private int inFlight;

    Session(Backend backend, Channel channel, Outlet outlet, boolean surplus) {
        this.surplus = surplus;
        this.backend = backend;
        this.channel = channel;
        this.loop = channel.eventLoop();
        this.outlet = outlet;
    }

    boolean isAnonymous() {
        return player == null && behindHello == null;
    }

    /** @param whenAnswered runs once, on any thread, even if the connection has closed by then */
    void receive(ClientMessage message, Runnable whenAnswered) {
        int most = backend.limit(Limit.REQUESTS_IN_FLIGHT);
        if (inFlight++ >= most) {
            String cause = "At most " + most + " requests may await a reply on one connection.";
            reply(message.getRequestId(), Refusals.of(Refusals.limit(cause)));
            whenAnswered.run();
        } else {
            handle(message, whenAnswered);
        }
    }

    private void handle(ClientMessage message, Runnable whenAnswered) {
        if (behindHello != null) {
            behindHello.add(() -> handle(message, whenAnswered));
        } else if (player == null) {
            whenAnswered.run();
            handleAnonymous(message);
        } else {
            Request request = new Request(this, player, message.getRequestId(), whenAnswered);
            try {
                dispatch(request, message);
            } catch (RuntimeException e) {
                request.refuse(e);
            }
        }
    }

    private void dispatch(Request request, ClientMessage message) {
        Matches matches = backend.matches();
        switch (message.getKindCase()) {
            case PLAY -> matches.play(request, message.getPlay());
            case PING -> request.reply(PONG);
            case CREATE -> matches.create(request, message.getCreate());
            case LIST -> backend.lobby().list(request, message.getList(), matches.lane());
            case JOIN -> matches.join(request, message.getJoin());
            case WATCH -> matches.watch(request, message.getWatch());
            case UNWATCH -> matches.unwatch(request, message.getUnwatch());
            case INQUIRE -> matches.inquire(request, message.getInquire());
            case HELLO -> throw RefusedException.malformed("This connection has already said hello.");
            case KIND_NOT_SET -> throw empty();
        }
    }

    private static RefusedException empty() {
        return RefusedException.malformed("The message holds no request that this server knows.");
    }

    private void handleAnonymous(ClientMessage message) {
        long id = message.getRequestId();
        try {
            switch (message.getKindCase()) {
                case HELLO -> greet(id, message.getHello());
                case PING -> reply(id, PONG);
                case KIND_NOT_SET -> throw empty();
                default -> throw new RefusedException(RefusalCode.REFUSAL_CODE_UNAUTHENTICATED, "Say hello first.");
            }
        } catch (RefusedException e) {
            reply(id, Refusals.of(e));
        }
    }

    private void greet(long id, Hello hello) {
        if (hello.getProtocolVersion() != PROTOCOL_VERSION) {
            String cause = "This server speaks protocol version " + PROTOCOL_VERSION + ", not "
                    + Integer.toUnsignedString(hello.getProtocolVersion()) + ".";
            outlet.end(
                    id,
                    new RefusedException(RefusalCode.REFUSAL_CODE_UNSUPPORTED_VERSION, cause),
                    WebSocketCloseStatus.POLICY_VIOLATION);
            return;
        }
        if (surplus) {
            String cause = "The server has its limit of " + backend.limit(Limit.CONNECTIONS) + " connections.";
            outlet.end(id, Refusals.limit(cause), WebSocketCloseStatus.TRY_AGAIN_LATER);
            return;
        }
        var identified = backend.guests().identify(hello, backend.matches().lane());
        List<Runnable> waiting = new ArrayList<>();
        behindHello = waiting;
        var unused = identified.whenComplete((identity, failure) -> {
            behindHello = null;
            if (failure == null) {
                player = identity.player;
                narrated = hello.getNarrate();
            }
            reply(id, failure == null ? welcome(identity) : Refusals.of(failure));
            waiting.forEach(Runnable::run);
        });
    }

    private Outgoing welcome(Guests.Identity identity) {
        return Outgoing.of(ServerMessage.newBuilder()
                .setWelcome(Welcome.newBuilder()
                        .setProtocolVersion(PROTOCOL_VERSION)
                        .setPlayerId(Ids.text(identity.player.id()))
                        .setName(identity.player.name())
                        .setToken(identity.newToken)
                        .setHeartbeatSeconds(Math.max(1, backend.limit(Limit.HEARTBEAT_MILLIS) / 1000))
                        .addAllRulesets(backend.services().library().catalogues())));
    }

    @Override
    public void send(Outgoing message) {
        if (loop.inEventLoop()) {
            outlet.write(0, message);
        } else {
            loop.execute(() -> send(message));
        }
    }

    @Override
    public void reply(long requestId, Outgoing message) {
        if (loop.inEventLoop()) {
            inFlight--;
            outlet.write(requestId, message);
        } else {
            loop.execute(() -> reply(requestId, message));
        }
    }

    @Override
    public boolean wantsNarration() {
        return narrated;
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public AtomicInteger watches() {
        return watches;
    }
}
