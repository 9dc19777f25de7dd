package dev.warptable.server.request;

import dev.warptable.proto.ServerMessage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stands in for a connection when a request has none, as over HTTP or from the server itself. It takes the reply, and
 * drops updates.
 */
public final class OneShotPeer implements Peer {
    private final Executor loop;
    private final CompletableFuture<ServerMessage> reply = new CompletableFuture<>();
    private final AtomicInteger watches = new AtomicInteger();

    public OneShotPeer(Executor loop) {
        this.loop = loop;
    }

    /** Completes on the loop, perhaps with a refusal. */
    public CompletableFuture<ServerMessage> reply() {
        return reply;
    }

    @Override
    public void send(Outgoing message) {}

    @Override
    public void reply(long requestId, Outgoing message) {
        loop.execute(() -> reply.complete(message.message()));
    }

    @Override
    public boolean wantsNarration() {
        return false;
    }

    @Override
    public boolean isOpen() {
        return !reply.isDone();
    }

    @Override
    public long serial() {
        return 0;
    }

    @Override
    public AtomicInteger watches() {
        return watches;
    }
}
