package dev.warptable.server.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Submits one event loop's jobs to the store. It gathers jobs while its last batch is being committed, so a whole
 * batch costs one hop each way. Call it only on that loop; its futures complete there, in order, after the commit.
 */
public final class StoreLane {
    /** Runs on the store's thread. If it throws, none of what it wrote is kept. */
    public interface Work<T> {
        T run(Database database) throws SQLException;
    }

    /** Work with no result. */
    public interface Write {
        void run(Database database) throws SQLException;
    }

    private final Store store;
    private final Executor loop;
    private final int capacity;
    private List<Job<?>> gathered = new ArrayList<>();
    private boolean busy;

    StoreLane(Store store, Executor loop, int capacity) {
        this.store = store;
        this.loop = loop;
        this.capacity = capacity;
    }

    /** The future fails with a {@link StoreException} when the store does. */
    public <T> CompletableFuture<T> submit(Work<T> work) {
        if (!store.lease().checkHeld()) {
            // It would only wait behind the store's own attempts to connect.
            return CompletableFuture.failedFuture(StoreException.outOfTouch());
        }
        if (gathered.size() >= capacity) {
            return CompletableFuture.failedFuture(new StoreException("The store is busy."));
        }
        Job<T> job = new Job<>(work);
        gathered.add(job);
        if (!busy) {
            busy = true;
            // As a task, so that the rest of this round of reads joins the batch.
            loop.execute(this::handOver);
        }
        return job.future;
    }

    public CompletableFuture<Boolean> write(Write write) {
        return submit(database -> {
            write.run(database);
            return true;
        });
    }

    private void handOver() {
        busy = !gathered.isEmpty();
        if (busy) {
            List<Job<?>> jobs = gathered;
            gathered = new ArrayList<>();
            store.enqueue(new Store.Batch(jobs, () -> loop.execute(() -> complete(jobs))));
        }
    }

    private void complete(List<Job<?>> jobs) {
        jobs.forEach(job -> job.complete(store.lease()));
        handOver();
    }
}
