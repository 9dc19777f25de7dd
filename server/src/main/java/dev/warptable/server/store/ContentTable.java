package dev.warptable.server.store;

import com.google.protobuf.ByteString;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The content that matches pin, stored once by hash, and the uploads that wait to become part of it. */
public final class ContentTable {
    private final Sql sql;

    ContentTable(Sql sql) {
        this.sql = sql;
    }

    public void pin(ByteString hash, ByteString body) throws SQLException {
        byte[] key = hash.toByteArray();
        // Counting first saves copying a body that is nearly always there.
        if (sql.number(
                        "INSERT INTO content_use (hash, uses) VALUES (?, 1) ON CONFLICT (hash) DO UPDATE SET uses = content_use.uses + 1 RETURNING uses",
                        key)
                == 1) {
            sql.update("INSERT INTO content (hash, body) VALUES (?, ?)", key, body.toByteArray());
        }
    }

    /** Undoes one {@link #pin}. The last takes the content with it. */
    public void unpin(ByteString hash) throws SQLException {
        byte[] key = hash.toByteArray();
        if (sql.number("UPDATE content_use SET uses = uses - 1 WHERE hash = ? RETURNING uses", key) == 0) {
            sql.update("DELETE FROM content_use WHERE hash = ?", key);
            sql.update("DELETE FROM content WHERE hash = ?", key);
        }
    }

    public Optional<byte[]> pinned(ByteString hash) throws SQLException {
        return sql.first("SELECT body FROM content WHERE hash = ?", row -> row.getBytes(1), hash.toByteArray());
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

    public void removeUploads(long match) throws SQLException {
        sql.update("DELETE FROM upload WHERE match_id = ?", match);
    }
}
