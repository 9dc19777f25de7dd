package dev.warptable.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** One connection and the tables as it sees them. Only the store's thread touches it. */
public final class Database implements AutoCloseable {
    private final Connection connection;
    private final Sql sql;
    private final PlayerTable players;
    private final MatchTable matches;
    private final ContentTable content;
    private final Journal journal;

    Database(DataSource source) throws SQLException {
        connection = source.getConnection();
        sql = new Sql(connection);
        players = new PlayerTable(sql);
        matches = new MatchTable(sql);
        content = new ContentTable(sql);
        try {
            journal = new Journal(sql);
            connection.setAutoCommit(false);
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    public PlayerTable players() {
        return players;
    }

    public MatchTable matches() {
        return matches;
    }

    public ContentTable content() {
        return content;
    }

    public Journal journal() {
        return journal;
    }

    long highestId() throws SQLException {
        return Math.max(sql.number("SELECT max(id) FROM player"), sql.number("SELECT max(id) FROM match_record"));
    }

    /** Makes this transaction write, so that its commit shows whether writing works. */
    void probe() throws SQLException {
        journal.writeRow();
    }

    void commit() throws SQLException {
        journal.flush();
        connection.commit();
    }

    /** Drops whatever was not committed. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
