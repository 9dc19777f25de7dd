package dev.warptable.server.store.table;

import dev.warptable.proto.LogLine;
import dev.warptable.proto.TournamentStatus;
import dev.warptable.server.store.records.TournamentRecord;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Tournaments, when each must next be looked at, and their logs. */
public final class TournamentTable {
    /** As a time: never. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final Sql.Row<TournamentRecord> RECORD = Sql.message(TournamentRecord.parser());
    private static final Sql.Row<LogLine> LINE = Sql.message(LogLine.parser());

    private final Sql sql;

    public TournamentTable(Sql sql) {
        this.sql = sql;
    }

    public static boolean isOver(TournamentStatus status) {
        return status == TournamentStatus.TOURNAMENT_STATUS_FINISHED
                || status == TournamentStatus.TOURNAMENT_STATUS_CANCELLED;
    }

    public void put(TournamentRecord record) throws SQLException {
        sql.update(
                """
                INSERT INTO tournament (id, organiser, listed, finished, due, body) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET organiser = excluded.organiser, listed = excluded.listed,
                finished = excluded.finished, body = excluded.body""",
                record.getId(),
                record.getOrganiser(),
                record.getPlan().getUnlisted() ? 0 : 1,
                isOver(record.getStatus()) ? 1 : 0,
                NEVER,
                record);
    }

    public Optional<TournamentRecord> find(long id) throws SQLException {
        return sql.first("SELECT body FROM tournament WHERE id = ?", RECORD, id);
    }

    public void setDue(long id, long millis) throws SQLException {
        sql.update("UPDATE tournament SET due = ? WHERE id = ?", millis, id);
    }

    /** Each is put off until {@code again}, so that it is taken once more only if its work was never finished. */
    public List<Long> takeDue(long now, long again, int most) throws SQLException {
        List<Long> due = sql.list(
                "SELECT id FROM tournament WHERE due <= ? ORDER BY due LIMIT ?", row -> row.getLong(1), now, most);
        for (long id : due) {
            setDue(id, again);
        }
        return due;
    }

    public long earliestDue() throws SQLException {
        return sql.first("SELECT due FROM tournament ORDER BY due LIMIT 1", row -> row.getLong(1))
                .orElse(NEVER);
    }

    /** Newest first, from below an id, without the unlisted. */
    public List<TournamentRecord> page(long below, int size) throws SQLException {
        return sql.list(
                "SELECT body FROM tournament WHERE listed = 1 AND id < ? ORDER BY id DESC LIMIT ?",
                RECORD,
                below,
                size);
    }

    /** Like {@link #page}, for those that the player organises or has entered. */
    public List<TournamentRecord> pageOf(long player, long below, int size) throws SQLException {
        return sql.list("""
                SELECT body FROM tournament WHERE id < ? AND id IN
                (SELECT id FROM tournament WHERE organiser = ? UNION SELECT tournament FROM entrant WHERE player = ?
                UNION SELECT tournament FROM entrant WHERE account = ?)
                ORDER BY id DESC LIMIT ?""", RECORD, below, player, player, player, size);
    }

    public List<Long> unfinishedEnteredBy(long player) throws SQLException {
        return sql.list(
                "SELECT id FROM entrant CROSS JOIN tournament WHERE player = ? AND id = entrant.tournament AND finished = 0 ORDER BY id",
                row -> row.getLong(1),
                player);
    }

    public long countUnfinished(long organiser) throws SQLException {
        return sql.number("SELECT count(*) FROM tournament WHERE organiser = ? AND finished = 0", organiser);
    }

    public void putLine(long tournament, LogLine line) throws SQLException {
        sql.update("""
                INSERT INTO tournament_line (tournament, number, announcement, body) VALUES (?, ?, ?, ?)
                ON CONFLICT (tournament, number) DO UPDATE SET body = excluded.body""", tournament, line.getNumber(), line.getAnnouncement() ? 1 : 0, line);
    }

    /** Newest first. */
    public List<LogLine> lines(long tournament, int below, int most) throws SQLException {
        return sql.list(
                "SELECT body FROM tournament_line WHERE tournament = ? AND number < ? ORDER BY number DESC LIMIT ?",
                LINE,
                tournament,
                below,
                most);
    }

    /** Newest first. */
    public List<LogLine> announcements(long tournament, int most) throws SQLException {
        return sql.list(
                "SELECT body FROM tournament_line WHERE tournament = ? AND announcement = 1 ORDER BY number DESC LIMIT ?",
                LINE,
                tournament,
                most);
    }
}
