package dev.warptable.server.cluster;

import com.google.protobuf.UnsafeByteOperations;
import dev.warptable.server.cluster.frames.Caller;
import dev.warptable.server.cluster.frames.Response;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Peer;
import io.netty.channel.Channel;
import java.util.concurrent.atomic.AtomicInteger;

/** A client that is connected to another server. */
final class RelayedPeer implements Peer {
    private final Channel link;
    private final long number;
    private final long serial;
    private final boolean narrated;
    private final AtomicInteger watches = new AtomicInteger();
    private volatile boolean closed;

    RelayedPeer(Channel link, Caller caller) {
        this.link = link;
        this.number = caller.getNumber();
        this.serial = caller.getSerial();
        this.narrated = caller.getNarrate();
    }

    void close() {
        closed = true;
    }

    @Override
    public void send(Outgoing message) {
        LinkProtocol.send(link, response(message).build());
    }

    @Override
    public void reply(long requestId, Outgoing message) {
        LinkProtocol.send(link, response(message).setRequestId(requestId).build());
    }

    private Response.Builder response(Outgoing message) {
        return Response.newBuilder().setCaller(number).setMessage(UnsafeByteOperations.unsafeWrap(message.binary(0)));
    }

    @Override
    public boolean isRelayed() {
        return true;
    }

    @Override
    public boolean wantsNarration() {
        return narrated;
    }

    @Override
    public boolean isOpen() {
        return !closed && link.isActive();
    }

    @Override
    public long serial() {
        return serial;
    }

    @Override
    public AtomicInteger watches() {
        return watches;
    }
}
