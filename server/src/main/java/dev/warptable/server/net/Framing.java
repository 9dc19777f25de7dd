package dev.warptable.server.net;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import dev.warptable.proto.ClientMessage;
import dev.warptable.server.limits.JsonInput;
import dev.warptable.server.match.Outgoing;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** The three ways in which a message travels. */
enum Framing {
    TCP,
    WEBSOCKET_BINARY,
    WEBSOCKET_JSON;

    /** A frame that is no {@link ClientMessage}. */
    static final class UnreadableException extends RuntimeException {
        /** Zero unless it could be read before the fault. */
        final long requestId;

        UnreadableException(long requestId, String message) {
            super(message, null, false, false);
            this.requestId = requestId;
        }
    }

    // Unknown fields would otherwise be kept, and stored in the journal.
    private static final Parser<ClientMessage> BINARY = DiscardUnknownFieldsParser.wrap(ClientMessage.parser());

    Object frame(long requestId, Outgoing message) {
        return switch (this) {
            case TCP -> Unpooled.wrappedBuffer(message.binary(requestId));
            case WEBSOCKET_BINARY -> new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message.binary(requestId)));
            case WEBSOCKET_JSON -> new TextWebSocketFrame(Unpooled.wrappedBuffer(message.json(requestId)));
        };
    }

    ClientMessage parse(byte[] frame) {
        if (this == WEBSOCKET_JSON) {
            return parseJson(frame);
        }
        try {
            return BINARY.parseFrom(frame);
        } catch (InvalidProtocolBufferException e) {
            throw new UnreadableException(leadingId(frame), "That is not a warptable.v1.ClientMessage in binary form.");
        }
    }

    private static long leadingId(byte[] frame) {
        CodedInputStream in = CodedInputStream.newInstance(frame);
        try {
            return in.readTag() == ClientMessage.REQUEST_ID_FIELD_NUMBER << 3 ? in.readUInt64() : 0;
        } catch (IOException e) {
            return 0;
        }
    }

    private static ClientMessage parseJson(byte[] frame) {
        ClientMessage.Builder message = ClientMessage.newBuilder();
        JsonInput.merge(text(frame), message).ifPresent(cause -> {
            throw new UnreadableException(
                    message.getRequestId(), "That is not a warptable.v1.ClientMessage in JSON: " + cause);
        });
        return message.build();
    }

    private static String text(byte[] frame) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(frame))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new UnreadableException(0, "A text frame must be UTF-8.");
        }
    }
}
