package dev.warptable.server.store.table;

import com.google.protobuf.ByteString;
import dev.warptable.server.store.id.Sha256;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Sessions, API tokens and one-time links. */
public final class TokenTable {
    /**
     * A session, with what decides how long it lasts.
     *
     * @param holder without a name
     * @param playersFromAddress how many players first came from the holder's address
     * @param emptyGuest whether the holder is a guest who owns nothing
     */
    public record Session(Token token, Player holder, long playersFromAddress, boolean emptyGuest) {}

    private static final String SELECT =
            "SELECT id, kind, player, label, request_id, created_millis, renewed_millis FROM token WHERE ";
    private static final Sql.Row<Token> TOKEN = row -> new Token(
            row.getLong(1),
            Token.Kind.valueOf(row.getString(2)),
            row.getLong(3),
            row.getString(4),
            row.getLong(5),
            row.getLong(6),
            row.getLong(7));

    private final Sql sql;

    public TokenTable(Sql sql) {
        this.sql = sql;
    }

    public void add(Token token, String secret) throws SQLException {
        sql.update(
                "INSERT INTO token (id, hash, kind, player, label, request_id, created_millis, renewed_millis)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                token.id(),
                hash(secret),
                token.kind().name(),
                token.player(),
                token.label(),
                token.requestId(),
                token.createdMillis(),
                token.renewedMillis());
    }

    public Optional<Token> find(String secret) throws SQLException {
        return sql.first(SELECT + "hash = ?", TOKEN, hash(secret));
    }

    public Optional<Token> find(long id) throws SQLException {
        return sql.first(SELECT + "id = ?", TOKEN, id);
    }

    public void renew(long id, long nowMillis) throws SQLException {
        sql.update("UPDATE token SET renewed_millis = ? WHERE id = ?", nowMillis, id);
    }

    public void setRequestId(long id, long requestId) throws SQLException {
        sql.update("UPDATE token SET request_id = ? WHERE id = ?", requestId, id);
    }

    /** In order of id, from above one. */
    public List<Session> sessions(long above, int size) throws SQLException {
        return sql.list(
                """
                SELECT token.id, kind, token.player, label, request_id, created_millis, renewed_millis,
                    coalesce(username, ''), roles, coalesce(address_share.players, 0),
                    CASE WHEN username IS NULL AND NOT (%s) THEN 1 ELSE 0 END
                FROM (SELECT * FROM token WHERE id > ? AND kind = 'SESSION' ORDER BY id LIMIT ?) AS token
                    JOIN player ON player.id = token.player
                    LEFT JOIN address_share ON address_share.address = player.address
                ORDER BY token.id""".formatted(PlayerTable.OWNS_SOMETHING),
                row -> new Session(
                        TOKEN.read(row),
                        new Player(row.getLong(3), "", row.getString(8), PlayerTable.roles(row.getInt(9))),
                        row.getLong(10),
                        row.getInt(11) == 1),
                above,
                size);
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
