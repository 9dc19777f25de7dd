package dev.warptable.server.store.table;

import dev.warptable.server.store.records.RatingRecord;
import dev.warptable.server.store.sql.Checksums;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Each player's rating on each ladder. */
public final class RatingTable {
    /** A rating and whose it is. */
    public record Rated(long player, String name, String username, RatingRecord rating) {}

    private final Sql sql;

    public RatingTable(Sql sql) {
        this.sql = sql;
    }

    // A newcomer's lucky win should not top the ladder.
    private static long standing(RatingRecord rating) {
        return Math.round((rating.getRating() - 2 * rating.getDeviation()) * 1000);
    }

    public void put(long player, String ladder, RatingRecord rating) throws SQLException {
        sql.update("""
                INSERT INTO rating (player, ladder, standing, body) VALUES (?, ?, ?, ?)
                ON CONFLICT (player, ladder) DO UPDATE SET standing = excluded.standing, body = excluded.body""", player, ladder, standing(rating), rating);
    }

    public Optional<RatingRecord> find(long player, String ladder) throws SQLException {
        return sql.first(
                "SELECT body FROM rating WHERE player = ? AND ladder = ?",
                Sql.message(RatingRecord.parser()),
                player,
                ladder);
    }

    /** Best first. */
    public List<Rated> page(String ladder, long skip, int size) throws SQLException {
        return sql.list(
                """
                SELECT id, name, coalesce(username, ''), body FROM rating CROSS JOIN player WHERE ladder = ? AND id = rating.player
                ORDER BY standing DESC, rating.player DESC LIMIT ? OFFSET ?""",
                row -> new Rated(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        Checksums.parse(RatingRecord.parser(), row.getBytes(4))),
                ladder,
                size,
                skip);
    }

    /** From 1. */
    public long rank(String ladder, Rated rated) throws SQLException {
        return sql.number(
                "SELECT count(*) FROM rating WHERE ladder = ? AND (standing, player) >= (?, ?)",
                ladder,
                standing(rated.rating()),
                rated.player());
    }

    public long count(String ladder) throws SQLException {
        return sql.number("SELECT count(*) FROM rating WHERE ladder = ?", ladder);
    }

    public void forget(long player) throws SQLException {
        sql.update("DELETE FROM rating WHERE player = ?", player);
    }
}
