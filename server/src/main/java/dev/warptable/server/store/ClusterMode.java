package dev.warptable.server.store;

import dev.warptable.server.store.cluster.Lease;
import dev.warptable.server.store.cluster.NotificationBus;
import dev.warptable.server.store.sql.Sql;
import dev.warptable.server.store.time.Uptime;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * The steps of a transaction that differ between a server that is alone and one that shares its database. Only the
 * store's thread uses it.
 */
public interface ClusterMode {

    /**
     * A connection's standing among the database's servers.
     *
     * @param owned for rows that only this server writes
     * @param inTurn for whatever another server might write too
     * @param afterRollback to run when a job has been undone, which may have given up the turn
     */
    record Admission(long epoch, Sql owned, Sql inTurn, Runnable afterRollback) {}

    boolean isShared();

    /** A new connection, which replaces any before it. Call it first; it begins a transaction. */
    Admission admit(Connection connection) throws SQLException;

    /** Commits the first transaction since the process started. */
    void begin(Database database, Uptime uptime, Lease lease) throws SQLException;

    /** Commits a transaction, with the uptime and whatever else each must carry. */
    void commit(Database database, Uptime uptime, Lease lease) throws SQLException;

    /** Runs a deletion of rows whose content stays stored elsewhere, and so need not be overwritten. */
    default void deleteCopies(Sql.Action deletion) throws SQLException {
        deletion.run();
    }

    /** Writes this server's part of the last transaction. */
    void leave(Database database, Uptime uptime) throws SQLException;

    /** Whether the store may wait for work without end, as of its last commit. */
    boolean mayRest(Database database);

    /** Passes on other servers' posts, until the result is run. */
    Runnable listen(NotificationBus notifications);

    /** What players are told of a failed transaction. */
    StoreException failure();
}
