package dev.warptable.server.net.socket;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.RefusalCode;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Sender;
import dev.warptable.server.net.connection.Backend;
import dev.warptable.server.net.connection.Faults;
import dev.warptable.server.net.connection.MessageBuffer;
import dev.warptable.server.request.Refusals;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.util.concurrent.Future;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The one handler of all three framings. It turns frames into messages for the session, and keeps the deadlines. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do when a close fails.
public final class Connection extends SimpleChannelInboundHandler<Object> implements MessageBuffer.Source {
    private static final int MISSED_HEARTBEATS = 3;
    private static final int ID_BYTES = 128;

    private final Backend backend;
    private final InboundGate gate;
    private final ConnectionWriter writer;
    private final Session session;
    private final Handshake handshake;
    private @Nullable Future<?> timer;
    private int silentHeartbeats;
    // Null between messages.
    private @Nullable MessageBuffer incoming;
    private Framing incomingFraming = Framing.TCP;

    public Connection(Backend backend, InboundGate gate, ConnectionWriter writer, Session session) {
        this.backend = backend;
        this.gate = gate;
        this.writer = writer;
        this.session = session;
        this.handshake = session.handshake();
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        checkAfter(context, Limit.HELLO_MILLIS);
    }

    private void checkAfter(ChannelHandlerContext context, Limit delay) {
        timer = context.executor().schedule(() -> check(context), backend.limit(delay), TimeUnit.MILLISECONDS);
    }

    private void check(ChannelHandlerContext context) {
        boolean uploading = incoming != null && incoming.isTimed();
        if (handshake.isAnonymous()) {
            end(new RefusedException(RefusalCode.REFUSAL_CODE_UNAUTHENTICATED, "No hello was accepted in time."));
        } else if (!uploading && silentHeartbeats++ >= MISSED_HEARTBEATS) {
            end(Refusals.limit("Nothing was heard for " + MISSED_HEARTBEATS + " heartbeats."));
        } else {
            checkAfter(context, Limit.HEARTBEAT_MILLIS);
        }
    }

    public void hangUp() {
        session.hangUp(Refusals.outOfTouch());
    }

    public void drain() {
        session.drain();
    }

    private void end(RefusedException cause) {
        writer.end(0, cause, WebSocketCloseStatus.POLICY_VIOLATION);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (timer != null) {
            timer.cancel(false);
        }
        if (incoming != null) {
            incoming.abandon();
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object frame) {
        if (gate.isShut()) {
            return;
        }
        if (frame instanceof MessagePart part) {
            gather(context, part);
        } else if (frame instanceof PingWebSocketFrame ping) {
            writer.writeFrame(new PongWebSocketFrame(Unpooled.wrappedBuffer(ByteBufUtil.getBytes(ping.content()))));
        } else if (frame instanceof CloseWebSocketFrame close) {
            gate.shut();
            context.writeAndFlush(close.retain()).addListener(ChannelFutureListener.CLOSE);
        }
    }

    private void gather(ChannelHandlerContext context, MessagePart part) {
        MessageBuffer message = incoming;
        if (message == null) {
            message = new MessageBuffer(backend, context.channel(), this, backend.limit(Limit.UPLOAD_BYTES));
            incomingFraming = part.framing();
            if (handshake.isAnonymous()) {
                writer.use(incomingFraming);
            }
        } else {
            session.messageGoesOn();
        }
        incoming = message;
        message.append(part.bytes(), part.toCome());
        if (part.isLast()) {
            incoming = null;
            silentHeartbeats = 0;
            session.messageEnded();
            message.finish().ifPresent(whole -> read(context, part.framing(), whole.bytes(), whole.release()));
        }
    }

    private void read(ChannelHandlerContext context, Framing framing, ByteString frame, Runnable release) {
        Limits limits = backend.services().limits();
        if (frame.size() <= limits.get(Limit.MESSAGE_BYTES)) {
            ClientMessage message;
            try {
                message = framing.parse(frame, limits);
            } catch (RuntimeException e) {
                release.run();
                throw e;
            }
            session.receive(message, release);
            return;
        }
        long requestId = framing.requestId(MessageBuffer.start(frame));
        backend.services()
                .workers()
                .run(context.executor(), () -> framing.parse(frame, limits))
                .whenComplete((message, failure) -> {
                    if (failure == null) {
                        session.receive(message, release);
                        return;
                    }
                    release.run();
                    if (failure instanceof RefusedException busy) {
                        refuse(requestId, busy);
                    } else {
                        exceptionCaught(context, Objects.requireNonNullElse(failure.getCause(), failure));
                    }
                });
    }

    @Override
    public Sender sender() {
        return handshake.sender();
    }

    @Override
    public CompletableFuture<Sender> uploader() {
        return handshake.uploader();
    }

    @Override
    public int idBytes() {
        return ID_BYTES;
    }

    @Override
    public void refuse(ByteString start, RefusedException cause) {
        refuse(incomingFraming.requestId(start), cause);
    }

    private void refuse(long requestId, RefusedException cause) {
        if (requestId != 0) {
            writer.write(requestId, Refusals.of(cause));
        }
        // Without an id, only a close makes the client send it again.
        if (requestId == 0 || cause.retryAfterMillis() == 0) {
            end(cause);
        }
    }

    @Override
    public void tooLarge(ByteString start, int mostBytes) {
        RefusedException cause = Refusals.limit("A frame may have at most " + mostBytes + " bytes.");
        long requestId = incomingFraming.requestId(start);
        if (requestId != 0) {
            writer.write(requestId, Refusals.of(cause));
        }
        writer.end(0, cause, WebSocketCloseStatus.MESSAGE_TOO_BIG);
    }

    @Override
    public void tooSlow(RefusedException cause) {
        end(cause);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof Framing.UnreadableException unreadable) {
            writer.write(unreadable.requestId, Refusals.of(unreadable.refusal));
        } else if (cause instanceof CorruptedWebSocketFrameException corrupt
                && corrupt.closeStatus().equals(WebSocketCloseStatus.INVALID_PAYLOAD_DATA)) {
            writer.end(0, RefusedException.malformed("A text frame must be UTF-8."), corrupt.closeStatus());
        } else if (cause instanceof DecoderException) {
            writer.end(0, RefusedException.malformed("The framing is broken."), WebSocketCloseStatus.PROTOCOL_ERROR);
        } else {
            Faults.close(context, cause);
        }
    }
}
