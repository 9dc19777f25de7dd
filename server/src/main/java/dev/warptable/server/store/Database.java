package dev.warptable.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;

/** One connection and the tables as it sees them. Only the store's thread touches it. */
public final class Database implements AutoCloseable {
    private final Connection connection;
    private final Sql sql;
    private final PlayerTable players;
    private final MatchTable matches;
    private final ContentTable content;
    private final Journal journal;
    private final TokenTable tokens;
    private final ClockTable clocks;
    private final Set<Bulletin.Post> posts = new LinkedHashSet<>();

    Database(DataSource source, Time time) throws SQLException {
        connection = source.getConnection();
        sql = new Sql(connection);
        tokens = new TokenTable(sql);
        content = new ContentTable(sql);
        try {
            players = new PlayerTable(sql);
            matches = new MatchTable(sql);
            clocks = new ClockTable(sql);
            journal = new Journal(sql, time);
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

    public DocumentTable documents() {
        return new DocumentTable(sql);
    }

    public Journal journal() {
        return journal;
    }

    public TokenTable tokens() {
        return tokens;
    }

    public ClockTable clocks() {
        return clocks;
    }

    /** Has the {@link Bulletin} pass on a text of up to 1,000 bytes once this commits. Equal posts may arrive as one. */
    public void post(String topic, String text) {
        posts.add(new Bulletin.Post(topic, text));
    }

    long highestId() throws SQLException {
        long highest = 0;
        for (String table : List.of("player", "token", "match_record")) {
            highest = Math.max(highest, sql.number("SELECT max(id) FROM " + table));
        }
        return highest;
    }

    int restores() throws SQLException {
        return (int) sql.number("SELECT restores FROM server");
    }

    /** Makes this transaction write, so that its commit shows whether writing works. */
    void probe() throws SQLException {
        journal.writeRow();
    }

    /** Returns what was posted. */
    List<Bulletin.Post> commit(long uptime) throws SQLException {
        clocks.flush(uptime);
        journal.flush();
        connection.commit();
        List<Bulletin.Post> committed = List.copyOf(posts);
        posts.clear();
        return committed;
    }

    /** Drops whatever was not committed. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
