package dev.warptable.server.store.table;

import com.google.protobuf.ByteString;
import dev.warptable.server.store.id.Sha256;
import dev.warptable.server.store.sql.DamagedRecordException;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The content that matches pin, stored once by hash, and the uploads that wait to become part of it. */
public final class ContentTable {
    private static final Logger LOG = LoggerFactory.getLogger(ContentTable.class);

    private final Sql sql;
    // The next match that brings the same content mends these.
    private final Set<ByteString> damaged = new HashSet<>();

    public ContentTable(Sql sql) {
        this.sql = sql;
    }

    /** Returns whether the content is new to the store. */
    public boolean pin(ByteString hash, ByteString body) throws SQLException {
        byte[] key = hash.toByteArray();
        // Counting first saves copying a body that is nearly always there.
        long uses = sql.number(
                "INSERT INTO content_use (hash, uses) VALUES (?, 1) ON CONFLICT (hash) DO UPDATE SET uses = content_use.uses + 1 RETURNING uses",
                key);
        if (uses == 1 || damaged.remove(hash)) {
            sql.update(
                    "INSERT INTO content (hash, body) VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET body = excluded.body",
                    key,
                    body.toByteArray());
        }
        return uses == 1;
    }

    /** Undoes one {@link #pin}. The last takes the content with it. */
    public void unpin(ByteString hash) throws SQLException {
        byte[] key = hash.toByteArray();
        if (sql.number("UPDATE content_use SET uses = uses - 1 WHERE hash = ? RETURNING uses", key) == 0) {
            sql.update("DELETE FROM content_use WHERE hash = ?", key);
            sql.update("DELETE FROM content WHERE hash = ?", key);
        }
    }

    /** Empty, too, if it is damaged. */
    public Optional<ByteString> pinned(ByteString hash) throws SQLException {
        Optional<ByteString> body = sql.first(
                "SELECT body FROM content WHERE hash = ?",
                row -> ByteString.copyFrom(row.getBytes(1)),
                hash.toByteArray());
        if (body.isEmpty() || Sha256.of(body.get()).equals(hash)) {
            return body;
        }
        damaged.add(hash);
        LOG.error(new DamagedRecordException("The content " + HexFormat.of().formatHex(hash.toByteArray()), null)
                .getMessage());
        return Optional.empty();
    }

    public long size(ByteString hash) throws SQLException {
        return sql.number("SELECT length(body) FROM content WHERE hash = ?", hash.toByteArray());
    }

    public void addUpload(long match, int seat, ByteString body) throws SQLException {
        sql.update("INSERT INTO upload (match_id, seat, body) VALUES (?, ?, ?)", match, seat, body.toByteArray());
    }

    /** By seat. */
    public Map<Integer, ByteString> uploads(long match) throws SQLException {
        return sql
                .list(
                        "SELECT seat, body FROM upload WHERE match_id = ?",
                        row -> Map.entry(row.getInt(1), ByteString.copyFrom(row.getBytes(2))),
                        match)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void removeUpload(long match, int seat) throws SQLException {
        sql.update("DELETE FROM upload WHERE match_id = ? AND seat = ?", match, seat);
    }
}
