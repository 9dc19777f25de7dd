package dev.warptable.server.net;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import com.google.protobuf.util.JsonFormat;
import dev.warptable.proto.ClientMessage;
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

    private static final int LONGEST_CAUSE = 200;
    // Unknown fields would otherwise be kept, and stored in the journal.
    private static final Parser<ClientMessage> BINARY = DiscardUnknownFieldsParser.wrap(ClientMessage.parser());
    private static final JsonFormat.Parser JSON = JsonFormat.parser();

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
        try {
            JSON.merge(
                    StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(frame))
                            .toString(),
                    message);
            return message.build();
        } catch (CharacterCodingException e) {
            throw new UnreadableException(0, "A text frame must be UTF-8.");
        } catch (InvalidProtocolBufferException e) {
            String cause = String.valueOf(e.getMessage())
                    .lines()
                    .findFirst()
                    .orElse("")
                    .replaceAll("(\\w+\\.)+\\w+Exception: ", "");
            throw new UnreadableException(
                    message.getRequestId(),
                    "That is not a warptable.v1.ClientMessage in JSON: "
                            + cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE)));
        } catch (StackOverflowError e) {
            throw new UnreadableException(message.getRequestId(), "That JSON is nested too deeply.");
        }
    }
}
