package dev.warptable.server.net.connection;

import io.netty.channel.ChannelException;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.CodecException;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What becomes of an exception that reaches the end of a connection's pipeline. */
public final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

    private Faults() {}

    /** Closes the connection. A peer that goes away, falls silent or sends nonsense is logged only for debugging. */
    public static void close(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException || cause instanceof ChannelException || cause instanceof CodecException) {
            LOG.debug("The connection with {} failed", context.channel().remoteAddress(), cause);
        } else {
            LOG.warn("Closing a connection after a fault", cause);
        }
        var unused = context.close();
    }
}
