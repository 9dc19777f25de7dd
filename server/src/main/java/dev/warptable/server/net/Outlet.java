package dev.warptable.server.net;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.match.Outgoing;
import dev.warptable.server.match.Refusals;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.util.concurrent.TimeUnit;

/** The sending half of a connection. Call it only on the connection's loop. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class Outlet {
    private static final int LINGER_MILLIS = 1000;

    private final Channel channel;
    private final Inlet inlet;
    private final MeterRegistry meters;
    private Framing framing;
    private boolean unflushed;

    Outlet(Channel channel, Inlet inlet, Framing framing, MeterRegistry meters) {
        this.channel = channel;
        this.inlet = inlet;
        this.framing = framing;
        this.meters = meters;
    }

    void use(Framing chosen) {
        framing = chosen;
    }

    void write(long requestId, Outgoing message) {
        if (message.message().hasRefusal()) {
            String code = message.message().getRefusal().getCode().name();
            meters.counter("warptable.refusals", "code", code).increment();
        }
        writeFrame(framing.frame(requestId, message));
    }

    /** The frame must wrap a plain array, since it may be dropped unreleased. */
    void writeFrame(Object frame) {
        if (inlet.isShut() || !channel.isActive()) {
            return;
        }
        if (!channel.isWritable()) {
            // It can resume from its last sequence number, which costs less than holding all that it has not read.
            meters.counter("warptable.connections.slow").increment();
            inlet.shut();
            channel.close();
            return;
        }
        channel.write(frame, channel.voidPromise());
        if (!unflushed) {
            unflushed = true;
            Flusher.flushSoon(channel.eventLoop(), this);
        }
    }

    void flush() {
        unflushed = false;
        channel.flush();
    }

    /** Says why, and closes. */
    void end(long requestId, RefusedException cause, WebSocketCloseStatus status) {
        write(requestId, Refusals.of(cause));
        if (framing != Framing.TCP && !inlet.isShut()) {
            channel.write(new CloseWebSocketFrame(status));
        }
        inlet.shut();
        channel.flush();
        // Closing with unread input resets the connection, and the client would lose the refusal.
        channel.eventLoop().schedule(() -> channel.close(), LINGER_MILLIS, TimeUnit.MILLISECONDS);
    }
}
