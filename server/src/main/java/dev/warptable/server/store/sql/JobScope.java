package dev.warptable.server.store.sql;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes one job all or nothing, inside the transaction that it shares with others. Its statements follow a savepoint.
 * What a move writes is deferred instead, until the job has succeeded, so a move needs no savepoint.
 */
public final class JobScope {
    private final Sql sql;
    private final Runnable afterRollback;
    private final List<Sql.Action> deferred = new ArrayList<>();
    private boolean inJob;
    private boolean hasSavepoint;

    public JobScope(Sql sql, Runnable afterRollback) {
        this.sql = sql;
        this.afterRollback = afterRollback;
    }

    public void begin() {
        inJob = true;
    }

    void beforeStatement() throws SQLException {
        if (inJob && !hasSavepoint) {
            sql.update("SAVEPOINT job");
            hasSavepoint = true;
        }
    }

    /** The job cannot read this write, and a failure of it fails the whole transaction. */
    public void onSuccess(Sql.Action write) {
        deferred.add(write);
    }

    public void keep() throws SQLException {
        inJob = false;
        if (hasSavepoint) {
            hasSavepoint = false;
            sql.update("RELEASE job");
        }
        for (Sql.Action write : deferred) {
            write.run();
        }
        deferred.clear();
    }

    public void undo() throws SQLException {
        deferred.clear();
        if (hasSavepoint) {
            sql.update("ROLLBACK TO job");
            afterRollback.run();
        }
        keep();
    }
}
