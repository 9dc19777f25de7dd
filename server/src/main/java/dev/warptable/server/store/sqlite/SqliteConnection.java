package dev.warptable.server.store.sqlite;

import dev.warptable.server.store.sql.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** What the store asks of an SQLite connection that standard SQL cannot say. */
public final class SqliteConnection {
    private final Connection connection;
    private final Sql sql;
    private long changes;

    public SqliteConnection(Connection connection) throws SQLException {
        this.connection = connection;
        this.sql = new Sql(connection);
        this.changes = totalChanges();
        // What is deleted is overwritten, so that nothing of a deleted player stays in the file.
        pragma("secure_delete = ON");
    }

    /** Gives the transaction that number, if it has written anything. */
    public boolean countCommit(long number) throws SQLException {
        long now = totalChanges();
        if (now == changes) {
            return false;
        }
        changes = now + sql.update("UPDATE server SET commits = ?", number);
        return true;
    }

    private long totalChanges() throws SQLException {
        return sql.number("SELECT total_changes()");
    }

    /** Overwriting the journal's hot rows would add half to all that a move writes. */
    public void withoutOverwriting(Sql.Action deletion) throws SQLException {
        pragma("secure_delete = FAST");
        deletion.run();
        pragma("secure_delete = ON");
    }

    /** Between transactions. False if a reader, such as a backup, still needs the log; it is not waited for. */
    public boolean emptyLog() throws SQLException {
        long patience = pragma("busy_timeout");
        pragma("busy_timeout = 0");
        boolean busy = pragma("wal_checkpoint(TRUNCATE)") != 0;
        pragma("busy_timeout = " + patience);
        return !busy;
    }

    // Never a kept statement, since some pragmas act as they are prepared.
    private long pragma(String text) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("PRAGMA " + text)) {
            row.next();
            return row.getLong(1);
        }
    }
}
