package dev.warptable.server.store.table;

import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;

/** The requests about tournaments and matchmaking that were applied in the last week. */
public final class ReceiptTable {
    /**
     * What is kept of one request.
     *
     * @param made the id or number of what the request made
     * @param fingerprint zero if it was stored without one
     */
    public record Receipt(long made, long fingerprint) {}

    private static final long KEPT_MILLIS = Duration.ofDays(7).toMillis();

    private final Sql sql;

    public ReceiptTable(Sql sql) {
        this.sql = sql;
    }

    /** Empty unless a request was applied under that id. */
    public Optional<Receipt> find(long player, long requestId) throws SQLException {
        return sql.first(
                "SELECT made, fingerprint FROM receipt WHERE player = ? AND request_id = ?",
                row -> new Receipt(row.getLong(1), row.getLong(2)),
                player,
                requestId);
    }

    public void add(long player, long requestId, Receipt receipt, long now) throws SQLException {
        sql.update("DELETE FROM receipt WHERE created_millis < ?", now - KEPT_MILLIS);
        sql.update(
                "INSERT INTO receipt (player, request_id, made, fingerprint, created_millis) VALUES (?, ?, ?, ?, ?)",
                player,
                requestId,
                receipt.made(),
                receipt.fingerprint(),
                now);
    }

    public void forget(long player) throws SQLException {
        sql.update("DELETE FROM receipt WHERE player = ?", player);
    }
}
