package dev.warptable.server.store.table;

import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.List;

/** Who is expected at which of the unfinished matches that the server arranged. */
public final class AppointmentTable {
    private final Sql sql;

    public AppointmentTable(Sql sql) {
        this.sql = sql;
    }

    /** What is posted, with no text, when a player's appointments, seeks or entries change. */
    public static String topic(long player) {
        return "agenda/" + Ids.text(player);
    }

    /** The match is called off at {@code lapses} if it has not begun. */
    public void add(long player, long match, long lapses) throws SQLException {
        sql.update(
                "INSERT INTO appointment (player, match_id, lapses) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                player,
                match,
                lapses);
    }

    /** Also takes the match from among the player's own. */
    public void unseat(long player, long match) throws SQLException {
        sql.update("DELETE FROM appointment WHERE player = ? AND match_id = ?", player, match);
        sql.update("DELETE FROM seat WHERE player = ? AND finished = 0 AND match_id = ?", player, match);
    }

    public void remove(long match) throws SQLException {
        sql.update("DELETE FROM appointment WHERE match_id = ?", match);
    }

    public void setLapse(long match, long lapses) throws SQLException {
        sql.update("UPDATE appointment SET lapses = ? WHERE match_id = ?", lapses, match);
    }

    /** Oldest first. */
    public List<Long> of(long player) throws SQLException {
        return sql.list(
                "SELECT match_id FROM appointment WHERE player = ? ORDER BY match_id", row -> row.getLong(1), player);
    }

    public List<Long> lapsed(long now, int most) throws SQLException {
        return sql.list(
                "SELECT DISTINCT match_id FROM appointment WHERE lapses <= ? LIMIT ?",
                row -> row.getLong(1),
                now,
                most);
    }
}
