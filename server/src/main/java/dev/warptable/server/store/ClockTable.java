package dev.warptable.server.store;

import dev.warptable.server.store.records.ClockRecord;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The clocks of timed matches, found by deadline, and the uptime that they are measured in. */
public final class ClockTable {
    static final long NEVER = Long.MAX_VALUE;

    private static final int SAVE_MILLIS = 500;

    private final Sql sql;
    private long saved;
    private long earliest;
    private boolean changed;

    ClockTable(Sql sql) throws SQLException {
        this.sql = sql;
        this.saved = sql.number("SELECT uptime FROM server");
        this.earliest = findEarliest();
    }

    public void put(long match, ClockRecord clock, long due, boolean attended) throws SQLException {
        sql.update("""
                INSERT INTO clock (match_id, due, attended, body) VALUES (?, ?, ?, ?) ON CONFLICT (match_id)
                DO UPDATE SET due = excluded.due, attended = excluded.attended, body = excluded.body""", match, due, attended ? 1 : 0, clock.toByteArray());
        changed = true;
    }

    public void remove(long match) throws SQLException {
        sql.update("DELETE FROM clock WHERE match_id = ?", match);
        changed = true;
    }

    public Optional<ClockRecord> find(long match) throws SQLException {
        return sql.first(
                "SELECT body FROM clock WHERE match_id = ?", row -> ClockRecord.parseFrom(row.getBytes(1)), match);
    }

    /** Matches that are due. Each is put off until {@code again}, so one that cannot be loaded holds up no other. */
    public List<Long> takeDue(long now, long again, int most) throws SQLException {
        List<Long> due = sql.list(
                "SELECT match_id FROM clock WHERE due <= ? ORDER BY due LIMIT ?", row -> row.getLong(1), now, most);
        for (long match : due) {
            sql.update("UPDATE clock SET due = ? WHERE match_id = ?", again, match);
            changed = true;
        }
        return due;
    }

    /** At a start, nobody is connected: each match that thinks otherwise must look again. */
    void wakeAttended() throws SQLException {
        if (earliest != NEVER) {
            sql.update("UPDATE clock SET due = 0 WHERE attended = 1");
            changed = true;
        }
    }

    /** Ends each transaction. A server with no timed match writes nothing. */
    void flush(long uptime) throws SQLException {
        if (changed || (earliest != NEVER && uptime - saved >= SAVE_MILLIS)) {
            sql.update("UPDATE server SET uptime = ?", uptime);
            saved = uptime;
        }
        if (changed) {
            earliest = findEarliest();
            changed = false;
        }
    }

    private long findEarliest() throws SQLException {
        return sql.first("SELECT due FROM clock ORDER BY due LIMIT 1", row -> row.getLong(1))
                .orElse(NEVER);
    }

    long earliest() {
        return earliest;
    }

    long savedUptime() {
        return saved;
    }
}
