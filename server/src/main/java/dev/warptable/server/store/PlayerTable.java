package dev.warptable.server.store;

import com.google.protobuf.ByteString;
import java.sql.SQLException;
import java.util.Optional;

/** Players, found by the hash of their token. */
public final class PlayerTable {
    private final Sql sql;

    PlayerTable(Sql sql) {
        this.sql = sql;
    }

    public void add(Player player, ByteString tokenHash) throws SQLException {
        sql.update(
                "INSERT INTO player (id, token_hash, name) VALUES (?, ?, ?)",
                player.id(),
                tokenHash.toByteArray(),
                player.name());
    }

    public Optional<Player> find(ByteString tokenHash) throws SQLException {
        return sql.first(
                "SELECT id, name FROM player WHERE token_hash = ?",
                row -> new Player(row.getLong(1), row.getString(2)),
                tokenHash.toByteArray());
    }
}
