package dev.warptable.server.cluster;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.protobuf.ProtobufDecoder;
import io.netty.handler.codec.protobuf.ProtobufEncoder;
import io.netty.handler.codec.protobuf.ProtobufVarint32FrameDecoder;
import io.netty.handler.codec.protobuf.ProtobufVarint32LengthFieldPrepender;
import io.netty.handler.flush.FlushConsolidationHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.concurrent.TimeUnit;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** What both ends of a link between two servers have in common. */
final class LinkProtocol {
    private static final int LARGEST_FRAME = 64 << 20;
    private static final int MOST_UNSENT_BYTES = 128 << 20;
    private static final int WRITES_PER_FLUSH = 256;
    private static final String PROOF = "HmacSHA256";

    private LinkProtocol() {}

    /** The link closes when nothing has been heard on it for that long. */
    static void set(Channel channel, MessageLite incoming, int silenceMillis, ChannelHandler end) {
        channel.config().setOption(ChannelOption.TCP_NODELAY, true);
        channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(MOST_UNSENT_BYTES, MOST_UNSENT_BYTES));
        channel.pipeline()
                .addLast(
                        new FlushConsolidationHandler(WRITES_PER_FLUSH, true),
                        new ReadTimeoutHandler(silenceMillis, TimeUnit.MILLISECONDS),
                        new ProtobufVarint32FrameDecoder(LARGEST_FRAME),
                        new ProtobufDecoder(incoming),
                        new ProtobufVarint32LengthFieldPrepender(),
                        new ProtobufEncoder(),
                        end);
    }

    /** Any thread may call it. A link that has fallen too far behind closes, and its clients resume. */
    static void send(Channel channel, MessageLite frame) {
        var unused = channel.isWritable() ? channel.writeAndFlush(frame, channel.voidPromise()) : channel.close();
    }

    static ByteString proof(String secret, ByteString challenge) {
        try {
            Mac mac = Mac.getInstance(PROOF);
            mac.init(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), PROOF));
            return ByteString.copyFrom(mac.doFinal(challenge.toByteArray()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + PROOF, e);
        }
    }
}
