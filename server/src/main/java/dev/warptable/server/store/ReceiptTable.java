package dev.warptable.server.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;

/** The requests about tournaments and matchmaking that were applied in the last week. */
public final class ReceiptTable {
    private static final long KEPT_MILLIS = Duration.ofDays(7).toMillis();

    private final Sql sql;

    ReceiptTable(Sql sql) {
        this.sql = sql;
    }

    /** What the request made, if it was applied. */
    public Optional<Long> find(long player, long requestId) throws SQLException {
        return sql.first(
                "SELECT made FROM receipt WHERE player = ? AND request_id = ?",
                row -> row.getLong(1),
                player,
                requestId);
    }

    public void add(long player, long requestId, long made, long now) throws SQLException {
        sql.update("DELETE FROM receipt WHERE created_millis < ?", now - KEPT_MILLIS);
        sql.update(
                "INSERT INTO receipt (player, request_id, made, created_millis) VALUES (?, ?, ?, ?)",
                player,
                requestId,
                made,
                now);
    }

    public void forget(long player) throws SQLException {
        sql.update("DELETE FROM receipt WHERE player = ?", player);
    }
}
