package dev.warptable.server.net;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.RefusalCode;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.match.Refusals;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one handler of all three framings. It turns frames into messages for the session, and keeps the deadlines. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do when a close fails.
final class Connection extends SimpleChannelInboundHandler<Object> {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final int MISSED_HEARTBEATS = 3;

    private final Backend backend;
    private final Inlet inlet;
    private final Outlet outlet;
    private final Session session;
    private @Nullable Future<?> timer;
    private int silentHeartbeats;

    Connection(Backend backend, Inlet inlet, Outlet outlet, Session session) {
        this.backend = backend;
        this.inlet = inlet;
        this.outlet = outlet;
        this.session = session;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        checkAfter(context, Limit.HELLO_MILLIS);
    }

    private void checkAfter(ChannelHandlerContext context, Limit delay) {
        timer = context.executor().schedule(() -> check(context), backend.limit(delay), TimeUnit.MILLISECONDS);
    }

    private void check(ChannelHandlerContext context) {
        if (session.isAnonymous()) {
            end(new RefusedException(RefusalCode.REFUSAL_CODE_UNAUTHENTICATED, "No hello was accepted in time."));
        } else if (silentHeartbeats++ >= MISSED_HEARTBEATS) {
            end(Refusals.limit("Nothing was heard for " + MISSED_HEARTBEATS + " heartbeats."));
        } else {
            checkAfter(context, Limit.HEARTBEAT_MILLIS);
        }
    }

    void hangUp() {
        session.hangUp(Refusals.outOfTouch());
    }

    void drain() {
        session.drain();
    }

    private void end(RefusedException cause) {
        outlet.end(0, cause, WebSocketCloseStatus.POLICY_VIOLATION);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (timer != null) {
            timer.cancel(false);
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object frame) {
        if (inlet.isShut()) {
            return;
        }
        if (frame instanceof BinaryWebSocketFrame binary) {
            read(context, Framing.WEBSOCKET_BINARY, binary.content());
        } else if (frame instanceof ByteBuf bytes) {
            read(context, Framing.TCP, bytes);
        } else if (frame instanceof TextWebSocketFrame text) {
            read(context, Framing.WEBSOCKET_JSON, text.content());
        } else if (frame instanceof PingWebSocketFrame ping) {
            outlet.writeFrame(new PongWebSocketFrame(Unpooled.wrappedBuffer(ByteBufUtil.getBytes(ping.content()))));
        } else if (frame instanceof CloseWebSocketFrame close) {
            inlet.shut();
            context.writeAndFlush(close.retain()).addListener(ChannelFutureListener.CLOSE);
        }
    }

    private void read(ChannelHandlerContext context, Framing framing, ByteBuf content) {
        silentHeartbeats = 0;
        inlet.messageEnded();
        if (session.isAnonymous()) {
            outlet.use(framing);
        }
        byte[] frame = ByteBufUtil.getBytes(content);
        if (frame.length > backend.limit(Limit.MESSAGE_BYTES)) {
            readUpload(context, framing, frame);
            return;
        }
        try {
            session.receive(framing.parse(frame), () -> {});
            inlet.allowUploads(!session.isAnonymous());
        } catch (Framing.UnreadableException e) {
            refuse(e);
        }
    }

    private void readUpload(ChannelHandlerContext context, Framing framing, byte[] frame) {
        if (!backend.uploads().tryAcquire()) {
            end(Inlet.tooManyUploads());
            return;
        }
        backend.services()
                .workers()
                .run(context.executor(), () -> framing.parse(frame))
                .whenComplete((message, failure) -> {
                    if (failure == null && Uploads.mayBeLarge(message)) {
                        session.receive(message, backend.uploads()::release);
                        return;
                    }
                    backend.uploads().release();
                    if (failure == null) {
                        refuseAsTooLarge(message);
                    } else if (failure.getCause() instanceof Framing.UnreadableException unreadable) {
                        refuse(unreadable);
                    } else {
                        // Its request id is unknown, so only a close makes the client send it again.
                        end(Inlet.tooManyUploads());
                    }
                });
    }

    private void refuseAsTooLarge(ClientMessage message) {
        outlet.write(
                message.getRequestId(),
                Refusals.of(Refusals.limit("Only a request that brings a file may have more than "
                        + backend.limit(Limit.MESSAGE_BYTES) + " bytes.")));
    }

    private void refuse(Framing.UnreadableException e) {
        outlet.write(e.requestId, Refusals.of(RefusedException.malformed(String.valueOf(e.getMessage()))));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof RefusedException refused) {
            end(refused);
        } else if (cause instanceof TooLongFrameException
                || (cause instanceof CorruptedWebSocketFrameException corrupt
                        && corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG))) {
            outlet.end(
                    0,
                    Refusals.limit("A frame may have at most " + backend.limit(Limit.UPLOAD_BYTES) + " bytes."),
                    WebSocketCloseStatus.MESSAGE_TOO_BIG);
        } else if (cause instanceof DecoderException) {
            outlet.end(0, RefusedException.malformed("The framing is broken."), WebSocketCloseStatus.PROTOCOL_ERROR);
        } else {
            // A client that goes away, even between the fragments of a message, is nothing for the log.
            if (!(cause instanceof IOException || cause instanceof PrematureChannelClosureException)) {
                LOG.warn("Closing a connection after a fault", cause);
            }
            context.close();
        }
    }
}
