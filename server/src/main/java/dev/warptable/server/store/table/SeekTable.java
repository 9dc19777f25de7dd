package dev.warptable.server.store.table;

import dev.warptable.proto.Document;
import dev.warptable.server.store.records.SeekRecord;
import dev.warptable.server.store.sql.Checksums;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Places in the queue, and challenges. Every list is oldest first. */
public final class SeekTable {
    /** A stored seek and when it lapses. */
    public record Held(SeekRecord record, long expires) {}

    private static final String SELECT = "SELECT body, expires FROM seek WHERE ";
    private static final Sql.Row<Held> HELD =
            row -> new Held(Checksums.parse(SeekRecord.parser(), row.getBytes(1)), row.getLong(2));

    private final Sql sql;

    public SeekTable(Sql sql) {
        this.sql = sql;
    }

    public void add(SeekRecord record, Document document, long expires) throws SQLException {
        sql.update(
                "INSERT INTO seek (id, player, opponent, expires, body, document) VALUES (?, ?, ?, ?, ?, ?)",
                record.getId(),
                record.getPlayer(),
                record.getOpponent(),
                expires,
                record,
                document);
    }

    public void remove(long id) throws SQLException {
        sql.update("DELETE FROM seek WHERE id = ?", id);
    }

    public void renew(long id, long expires) throws SQLException {
        sql.update("UPDATE seek SET expires = ? WHERE id = ?", expires, id);
    }

    public Optional<Held> find(long id) throws SQLException {
        return sql.first(SELECT + "id = ?", HELD, id);
    }

    /** Empty for none. */
    public Document document(long id) throws SQLException {
        return sql.first("SELECT document FROM seek WHERE id = ?", Sql.message(Document.parser()), id)
                .orElse(Document.getDefaultInstance());
    }

    /** The player's own, and challenges to them. */
    public List<Held> involving(long player) throws SQLException {
        return sql.list(SELECT + "player = ? OR opponent = ? ORDER BY id", HELD, player, player);
    }

    public List<Held> queue() throws SQLException {
        return sql.list(SELECT + "opponent = 0 ORDER BY id", HELD);
    }

    public List<Held> expired(long now) throws SQLException {
        return sql.list(SELECT + "expires <= ?", HELD, now);
    }

    /** The size of all their documents. */
    public long bytes() throws SQLException {
        return sql.number("SELECT sum(length(document)) FROM seek");
    }
}
