package dev.warptable.sdk.connection;

import io.netty.channel.EventLoop;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes work between a user's code and a client's event loop. */
public final class Callbacks {
    private static final Logger LOG = LoggerFactory.getLogger("dev.warptable.sdk.WarptableClient");

    private Callbacks() {}

    public static void onLoop(EventLoop loop, Runnable task) {
        if (loop.inEventLoop()) {
            task.run();
        } else {
            loop.execute(task);
        }
    }

    /**
     * Runs a listener and logs what it throws, so that its fault cannot break the connection or the other listeners.
     */
    public static void guarded(Runnable listener) {
        try {
            listener.run();
        } catch (RuntimeException e) {
            LOG.error("A listener failed", e);
        }
    }

    public static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
