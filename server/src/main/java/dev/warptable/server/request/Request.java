package dev.warptable.server.request;

import dev.warptable.proto.ClientMessage;
import dev.warptable.server.store.table.Player;
import io.micrometer.core.instrument.Timer;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One request of a greeted player. It is answered exactly once: any later answer is dropped. */
public final class Request {
    private final Peer peer;
    private Player player;
    private final Runnable whenAnswered;
    private final ClientMessage message;
    private long fingerprint = Fingerprint.UNKNOWN;
    private @Nullable Timer latency;
    private long receivedNanos;
    private boolean answered;

    public Request(Peer peer, Player player, ClientMessage message, Runnable whenAnswered) {
        this.whenAnswered = whenAnswered;
        this.peer = peer;
        this.player = player;
        this.message = message;
    }

    public ClientMessage message() {
        return message;
    }

    public Peer peer() {
        return peer;
    }

    public Player player() {
        return player;
    }

    /** From here on, the sender counts as having no role. */
    public void dropRoles() {
        player = player.with(Set.of());
    }

    public long id() {
        return message.getRequestId();
    }

    /** To store beside the id. Never zero. */
    public long fingerprint() {
        if (fingerprint == Fingerprint.UNKNOWN) {
            fingerprint = Fingerprint.of(message);
        }
        return fingerprint;
    }

    /** Refuses this request unless it is the one that was applied under its id, with that fingerprint. */
    public void requireRetryOf(long applied) {
        if (applied != Fingerprint.UNKNOWN && applied != fingerprint()) {
            throw Refusals.reusedId(id());
        }
    }

    public void timeWith(Timer timer) {
        latency = timer;
        receivedNanos = System.nanoTime();
    }

    public void reply(Outgoing answer) {
        if (!answered) {
            answered = true;
            whenAnswered.run();
            peer.reply(id(), answer);
            if (latency != null) {
                latency.record(System.nanoTime() - receivedNanos, TimeUnit.NANOSECONDS);
            }
        }
    }

    /** Answers an action that has nothing to store. */
    public CompletableFuture<?> done() {
        reply(Outgoing.DONE);
        return CompletableFuture.completedFuture(true);
    }

    public void refuse(Throwable failure) {
        reply(Refusals.of(failure));
    }

    /** Refuses this request if the work fails. */
    public void dependsOn(CompletableFuture<?> work) {
        var unused = work.exceptionally(failure -> {
            refuse(failure);
            return null;
        });
    }
}
