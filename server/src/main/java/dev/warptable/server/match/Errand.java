package dev.warptable.server.match;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.store.Player;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** The sender of one request that has no connection of its own. It follows nothing. */
public final class Errand implements Peer {
    private final Executor loop;
    private final CompletableFuture<ServerMessage> reply = new CompletableFuture<>();
    private final AtomicInteger watches = new AtomicInteger();

    public Errand(Executor loop) {
        this.loop = loop;
    }

    /** Asks a match, wherever it is. Call it on the loop. */
    public static CompletableFuture<ServerMessage> run(
            Matches matches, Executor loop, Player sender, ClientMessage message) {
        Errand errand = new Errand(loop);
        matches.serve(new Request(errand, sender, message.getRequestId(), () -> {}), message);
        return errand.reply;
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
