package dev.warptable.server.store;

import dev.warptable.engine.RefusedException;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Work for the store's thread. Its result is held back until its transaction has committed. */
final class Job<T> {
    final CompletableFuture<T> future = new CompletableFuture<>();

    private final StoreLane.Work<T> work;
    private int term;
    private @Nullable T result;
    private @Nullable RuntimeException failure;

    Job(StoreLane.Work<T> work) {
        this.work = work;
    }

    void run(Database database) throws SQLException {
        try {
            term = database.term();
            result = work.run(database);
        } catch (RefusedException | DamagedRecordException e) {
            failure = e;
        }
    }

    void fail(StoreException e) {
        failure = e;
    }

    void complete(Lease lease) {
        if (failure == null && !lease.isHeldFor(term)) {
            // It is stored, but what it found, such as who owns a match, may no longer hold.
            future.completeExceptionally(StoreException.outOfTouch());
        } else if (failure == null) {
            future.complete(result);
        } else {
            future.completeExceptionally(failure);
        }
    }
}
