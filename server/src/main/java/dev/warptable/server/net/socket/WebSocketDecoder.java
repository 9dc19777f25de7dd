package dev.warptable.server.net.socket;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.UnsafeByteOperations;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a client's data frames (RFC 6455, section 5) into {@link MessagePart}s, so that a message counts against its
 * sender's memory and deadline while it arrives. Netty's decoder holds each frame until it is whole, and has no setting
 * to pass on parts, so it gets only the control frames, which are small.
 */
public final class WebSocketDecoder extends WebSocket13FrameDecoder {
    /** The connection closes after a violation, once it has sent a typed refusal. */
    public static final WebSocketDecoderConfig CONFIG =
            WebSocketDecoderConfig.newBuilder().closeOnProtocolViolation(false).build();

    private static final int FINAL = 0x80;
    private static final int CONTROL = 0x08;
    private static final int CONTINUATION = 0;
    private static final int TEXT = 1;
    private static final int BINARY = 2;
    private static final int MASKED = 0x80;
    private static final int SHORT_LENGTH = 126;
    private static final int LONG_LENGTH = 127;

    private final byte[] mask = new byte[4];
    // Null between messages.
    private @Nullable Framing framing;
    private boolean isFinal;
    private long toCome;
    private int unmasked;

    public WebSocketDecoder() {
        super(CONFIG);
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) throws Exception {
        if (toCome == 0) {
            if (in.readableBytes() < 2) {
                return;
            }
            int length = in.getByte(in.readerIndex() + 1) & LONG_LENGTH;
            int header = 2 + (length == LONG_LENGTH ? 8 : length == SHORT_LENGTH ? 2 : 0) + mask.length;
            if ((in.getByte(in.readerIndex() + 1) & MASKED) == 0) {
                throw broken(in, "A client's frame must be masked");
            }
            if ((in.getByte(in.readerIndex()) & CONTROL) != 0) {
                if (length >= SHORT_LENGTH || in.readableBytes() >= header + length) {
                    super.decode(context, in, out);
                }
                return;
            }
            if (in.readableBytes() < header) {
                return;
            }
            readHeader(in, length);
        }
        out.add(readPayload(in));
    }

    private void readHeader(ByteBuf in, int length) {
        int first = in.readUnsignedByte();
        in.skipBytes(1);
        isFinal = (first & FINAL) != 0;
        toCome = length == LONG_LENGTH ? in.readLong() : length == SHORT_LENGTH ? in.readUnsignedShort() : length;
        in.readBytes(mask);
        unmasked = 0;
        // With the reserved bits, which must be zero.
        int opcode = first & ~FINAL;
        if (toCome < 0 || opcode > BINARY || (opcode == CONTINUATION) == (framing == null)) {
            toCome = 0;
            throw broken(in, "The frame is of no known kind, or is out of place");
        }
        if (opcode != CONTINUATION) {
            framing = opcode == TEXT ? Framing.WEBSOCKET_JSON : Framing.WEBSOCKET_BINARY;
        }
    }

    private MessagePart readPayload(ByteBuf in) {
        byte[] bytes = new byte[(int) Math.min(toCome, in.readableBytes())];
        in.readBytes(bytes);
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] ^= mask[unmasked++ & 3];
        }
        toCome -= bytes.length;
        MessagePart part = new MessagePart(
                requireNonNull(framing), UnsafeByteOperations.unsafeWrap(bytes), toCome, isFinal && toCome == 0);
        if (part.isLast()) {
            framing = null;
        }
        return part;
    }

    private static CorruptedWebSocketFrameException broken(ByteBuf in, String why) {
        in.skipBytes(in.readableBytes());
        return new CorruptedWebSocketFrameException(WebSocketCloseStatus.PROTOCOL_ERROR, why);
    }
}
