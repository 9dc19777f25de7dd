package dev.warptable.server.net.socket;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.server.input.BinaryInput;
import dev.warptable.server.input.JsonInput;
import dev.warptable.server.input.MessageShape;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.request.Outgoing;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;

/** The three ways in which a message travels. */
public enum Framing {
    TCP,
    WEBSOCKET_BINARY,
    WEBSOCKET_JSON;

    /** A frame that is no {@link ClientMessage}, or too large a one. */
    static final class UnreadableException extends RuntimeException {
        /** Zero unless it could be read. */
        final long requestId;

        final RefusedException refusal;

        UnreadableException(long requestId, RefusedException refusal) {
            super(null, null, false, false);
            this.requestId = requestId;
            this.refusal = refusal;
        }
    }

    Object frame(long requestId, Outgoing message) {
        return switch (this) {
            case TCP -> Unpooled.wrappedBuffer(message.binary(requestId));
            case WEBSOCKET_BINARY -> new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message.binary(requestId)));
            case WEBSOCKET_JSON -> new TextWebSocketFrame(Unpooled.wrappedBuffer(message.json(requestId)));
        };
    }

    /** Throws an {@link UnreadableException}, or a {@link CorruptedWebSocketFrameException} for text that is none. */
    ClientMessage parse(ByteString frame, Limits limits) {
        MessageShape shape = new MessageShape(frame.size(), limits);
        try {
            return this == WEBSOCKET_JSON ? parseJson(frame, shape) : BinaryInput.parse(frame, shape);
        } catch (RefusedException refused) {
            throw new UnreadableException(requestId(frame), refused);
        }
    }

    private static ClientMessage parseJson(ByteString frame, MessageShape shape) {
        if (!frame.isValidUtf8()) {
            throw new CorruptedWebSocketFrameException(WebSocketCloseStatus.INVALID_PAYLOAD_DATA, "Not UTF-8");
        }
        ClientMessage.Builder message = ClientMessage.newBuilder();
        JsonInput.merge(frame, message, shape, "That is not a warptable.v1.ClientMessage in JSON");
        return message.build();
    }

    /** From a message or its start. Zero if it cannot be read. */
    long requestId(ByteString bytes) {
        return this == WEBSOCKET_JSON ? JsonInput.requestId(bytes) : BinaryInput.requestId(bytes);
    }
}
