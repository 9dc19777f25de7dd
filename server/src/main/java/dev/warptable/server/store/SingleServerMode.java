package dev.warptable.server.store;

import static java.util.Objects.requireNonNull;

import dev.warptable.server.store.cluster.Lease;
import dev.warptable.server.store.cluster.NotificationBus;
import dev.warptable.server.store.sql.BrokenPages;
import dev.warptable.server.store.sql.Restores;
import dev.warptable.server.store.sql.Sql;
import dev.warptable.server.store.sqlite.CommitCount;
import dev.warptable.server.store.sqlite.SqliteConnection;
import dev.warptable.server.store.table.OwnerTable;
import dev.warptable.server.store.time.Uptime;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A database that no other server uses. The uptime moves on with each commit. */
final class SingleServerMode implements ClusterMode {
    private static final Logger LOG = LoggerFactory.getLogger(SingleServerMode.class);

    private final CommitCount count;
    private final BrokenPages brokenPages = new BrokenPages();
    private @Nullable SqliteConnection sqlite;
    private long commits;
    private boolean logHoldsDeleted;

    SingleServerMode(CommitCount count) {
        this.count = count;
    }

    @Override
    public boolean isShared() {
        return false;
    }

    @Override
    public Admission admit(Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        sqlite = new SqliteConnection(connection);
        Sql sql = new Sql(connection, () -> {}, brokenPages);
        commits = sql.number("SELECT commits FROM server");
        long made = countedCommits();
        if (commits < made) {
            LOG.error(
                    "The database has lost its last {} commits: its write-ahead log was damaged, or the file is an older"
                            + " copy. Every unfinished match gets new dice keys. docs/host/storage.md#damage has the choices.",
                    made - commits);
            Restores.mark(sql);
        }
        return new Admission(OwnerTable.ALONE, sql, sql, () -> {});
    }

    private long countedCommits() throws SQLException {
        try {
            return count.read();
        } catch (IOException e) {
            throw new SQLException(e);
        }
    }

    @Override
    public void begin(Database database, Uptime uptime, Lease lease) throws SQLException {
        database.clocks().wakeAttended();
        commit(database, uptime, lease);
        if (database.clocks().isAnyRunning()) {
            uptime.hold();
        }
    }

    @Override
    public void commit(Database database, Uptime uptime, Lease lease) throws SQLException {
        database.clocks().flush(uptime.atLastBeat());
        SqliteConnection connection = requireNonNull(sqlite);
        boolean wrote = connection.countCommit(commits + 1);
        database.commit();
        if (wrote) {
            try {
                count.write(++commits);
            } catch (IOException e) {
                throw new SQLException(e);
            }
        }
        if (database.takeErasureRequest() || logHoldsDeleted) {
            logHoldsDeleted = !connection.emptyLog();
        }
        uptime.beat();
    }

    @Override
    public void deleteCopies(Sql.Action deletion) throws SQLException {
        requireNonNull(sqlite).withoutOverwriting(deletion);
    }

    @Override
    public void leave(Database database, Uptime uptime) throws SQLException {
        database.clocks().flush(uptime.atLastBeat());
    }

    @Override
    public boolean mayRest(Database database) {
        return !logHoldsDeleted
                && !database.clocks().isAnyRunning()
                && database.journal().isEmpty();
    }

    @Override
    public Runnable listen(NotificationBus notifications) {
        return () -> {};
    }

    @Override
    public StoreException failure() {
        return new StoreException("The store is failing, perhaps because its disk is full.");
    }
}
