package dev.warptable.server.request;

import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.StoreLane;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The store, the workers and the limits, for use from one event loop only. Each future completes on that loop. */
public interface RequestContext {
    Limits limits();

    default int limit(Limit limit) {
        return limits().get(limit);
    }

    /** Runs the work as one atomic job, and completes once that is committed. */
    <T> CompletableFuture<T> inStore(StoreLane.Work<T> work);

    /** For work that is too slow for an event loop. */
    <T> CompletableFuture<T> onWorker(Supplier<T> work);
}
