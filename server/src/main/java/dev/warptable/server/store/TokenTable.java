package dev.warptable.server.store;

import com.google.protobuf.ByteString;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Sessions, API tokens and one-time links. */
public final class TokenTable {
    private static final String SELECT = "SELECT id, kind, player, label, request_id, created_millis FROM token WHERE ";
    private static final Sql.Row<Token> TOKEN = row -> new Token(
            row.getLong(1),
            Token.Kind.valueOf(row.getString(2)),
            row.getLong(3),
            row.getString(4),
            row.getLong(5),
            row.getLong(6));

    private final Sql sql;

    TokenTable(Sql sql) {
        this.sql = sql;
    }

    public void add(Token token, String secret) throws SQLException {
        sql.update(
                "INSERT INTO token (id, hash, kind, player, label, request_id, created_millis) VALUES (?, ?, ?, ?, ?, ?, ?)",
                token.id(),
                hash(secret),
                token.kind().name(),
                token.player(),
                token.label(),
                token.requestId(),
                token.createdMillis());
    }

    public Optional<Token> find(String secret) throws SQLException {
        return sql.first(SELECT + "hash = ?", TOKEN, hash(secret));
    }

    /** Oldest first. */
    public List<Token> of(long player) throws SQLException {
        return sql.list(SELECT + "player = ? ORDER BY id", TOKEN, player);
    }

    public void removeIf(long player, Predicate<Token> gone) throws SQLException {
        for (Token token : of(player)) {
            if (gone.test(token)) {
                sql.update("DELETE FROM token WHERE id = ?", token.id());
            }
        }
    }

    private static byte[] hash(String secret) {
        return Sha256.of(ByteString.copyFromUtf8(secret)).toByteArray();
    }
}
