package dev.warptable.server.net.socket;

import com.google.protobuf.ByteString;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.CorruptedFrameException;
import java.util.List;

/**
 * Cuts length-prefixed messages into {@link MessagePart}s, so that a message counts against its sender's memory and
 * deadline while it arrives. Netty's {@code ProtobufVarint32FrameDecoder} holds each until it is whole, and drops one
 * that is too long with the request id that its refusal needs.
 */
public final class TcpDecoder extends ByteToMessageDecoder {
    private static final int LONGEST_PREFIX = 5;

    private long toCome;

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        if (toCome > 0 || readLength(in)) {
            int count = (int) Math.min(toCome, in.readableBytes());
            ByteString bytes = ByteString.copyFrom(in.nioBuffer(in.readerIndex(), count));
            in.skipBytes(count);
            toCome -= count;
            out.add(new MessagePart(Framing.TCP, bytes, toCome, toCome == 0));
        }
    }

    /** False, with nothing read, until all of the varint is there. */
    private boolean readLength(ByteBuf in) {
        long length = 0;
        for (int index = 0; index < in.readableBytes(); index++) {
            if (index == LONGEST_PREFIX) {
                in.skipBytes(in.readableBytes());
                throw new CorruptedFrameException("The length is not a 32-bit varint");
            }
            byte group = in.getByte(in.readerIndex() + index);
            length |= (group & 0x7FL) << (7 * index);
            if (group >= 0) {
                in.skipBytes(index + 1);
                toCome = length;
                return true;
            }
        }
        return false;
    }
}
