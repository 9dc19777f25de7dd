package dev.warptable.server.store;

import dev.warptable.server.store.cluster.Lease;
import dev.warptable.server.store.sql.JobScope;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Work for the store's thread. Its result is held back until its transaction has committed. */
final class Job<T> {
    // SQLSTATE classes: a bad value, a broken constraint and a value too large.
    private static final List<String> DATA_FAULT_CLASSES = List.of("22", "23", "54");
    private static final Set<SQLiteErrorCode> SQLITE_DATA_FAULTS =
            Set.of(SQLiteErrorCode.SQLITE_MISMATCH, SQLiteErrorCode.SQLITE_CONSTRAINT, SQLiteErrorCode.SQLITE_TOOBIG);

    final CompletableFuture<T> future = new CompletableFuture<>();

    private final StoreLane.Work<T> work;
    private int term;
    private @Nullable T result;
    private @Nullable Throwable failure;

    Job(StoreLane.Work<T> work) {
        this.work = work;
    }

    /** A fault of the job's own undoes the job alone. One of the database is thrown, and fails the transaction. */
    void run(Database database) throws SQLException {
        term = database.term();
        JobScope scope = database.scope();
        scope.begin();
        try {
            result = work.run(database);
        } catch (SQLException e) {
            if (!isCausedByItsData(e)) {
                throw e;
            }
            failure = e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            failure = e;
        }
        if (failure == null) {
            scope.keep();
        } else {
            scope.undo();
        }
    }

    private static boolean isCausedByItsData(SQLException e) {
        return e instanceof SQLiteException
                ? SQLITE_DATA_FAULTS.contains(SQLiteErrorCode.getErrorCode(e.getErrorCode()))
                : DATA_FAULT_CLASSES.stream().anyMatch(String.valueOf(e.getSQLState())::startsWith);
    }

    void fail(StoreException e) {
        failure = e;
    }

    void complete(Lease lease) {
        if (failure == null && !lease.checkHeldFor(term)) {
            // It is stored, but what it found, such as who owns a match, may no longer hold.
            future.completeExceptionally(StoreException.outOfTouch());
        } else if (failure == null) {
            future.complete(result);
        } else {
            future.completeExceptionally(failure);
        }
    }
}
