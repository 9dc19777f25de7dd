package dev.warptable.server.store.table;

import dev.warptable.proto.Pairing;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The tables of one tournament's rounds. Every list is in order of round and table. */
public final class PairingTable {
    private static final String SELECT = "SELECT body FROM pairing WHERE tournament = ? ";
    private static final String IN_ORDER = " ORDER BY round_number, table_number";
    private static final Sql.Row<PairingRecord> RECORD = Sql.message(PairingRecord.parser());

    private final Sql sql;
    private final long tournament;

    public PairingTable(Sql sql, long tournament) {
        this.sql = sql;
        this.tournament = tournament;
    }

    /** The table next needs something done at {@code due}. */
    public void put(PairingRecord record, long due) throws SQLException {
        Pairing pairing = record.getPairing();
        sql.update(
                """
                INSERT INTO pairing (tournament, round_number, table_number, a, b, called, due, body)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tournament, round_number, table_number) DO UPDATE
                SET a = excluded.a, b = excluded.b, called = excluded.called, due = excluded.due, body = excluded.body""",
                tournament,
                pairing.getRound(),
                pairing.getTable(),
                pairing.getA().getEntrant(),
                pairing.getB().getEntrant(),
                pairing.hasCall() ? 1 : 0,
                due,
                record);
    }

    public void removeRound(int round) throws SQLException {
        sql.update("DELETE FROM pairing WHERE tournament = ? AND round_number = ?", tournament, round);
    }

    public Optional<PairingRecord> find(int round, int table) throws SQLException {
        return sql.first(SELECT + "AND round_number = ? AND table_number = ?", RECORD, tournament, round, table);
    }

    public List<PairingRecord> all() throws SQLException {
        return sql.list(SELECT + IN_ORDER, RECORD, tournament);
    }

    public List<PairingRecord> ofRound(int round) throws SQLException {
        return sql.list(SELECT + "AND round_number = ?" + IN_ORDER, RECORD, tournament, round);
    }

    public List<PairingRecord> ofEntrant(int entrant) throws SQLException {
        return sorted(sql.list(
                SELECT + "AND a = ? UNION ALL " + SELECT + "AND b = ?",
                RECORD,
                tournament,
                entrant,
                tournament,
                entrant));
    }

    public List<PairingRecord> called() throws SQLException {
        return sorted(sql.list(SELECT + "AND called = 1", RECORD, tournament));
    }

    public List<PairingRecord> due(long now, int most) throws SQLException {
        return sql.list(
                SELECT + "AND due <= ? ORDER BY due, round_number, table_number LIMIT ?",
                RECORD,
                tournament,
                now,
                most);
    }

    public long earliestDue() throws SQLException {
        return sql.first(
                        "SELECT due FROM pairing WHERE tournament = ? ORDER BY due LIMIT 1",
                        row -> row.getLong(1),
                        tournament)
                .orElse(TournamentTable.NEVER);
    }

    // Asked to order them, SQLite would walk the whole tournament by its primary key.
    private static List<PairingRecord> sorted(List<PairingRecord> records) {
        return records.stream()
                .sorted(Comparator.comparing(
                        PairingRecord::getPairing,
                        Comparator.comparingInt(Pairing::getRound).thenComparingInt(Pairing::getTable)))
                .toList();
    }
}
