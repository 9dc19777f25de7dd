package dev.warptable.server.store.table;

import dev.warptable.proto.Ban;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.Optional;

/** Who is kept out, and until when. */
public final class BanTable {
    private static final Sql.Row<Ban> BAN = Sql.message(Ban.parser());

    private final Sql sql;

    public BanTable(Sql sql) {
        this.sql = sql;
    }

    public void put(long player, Ban ban) throws SQLException {
        lift(player);
        sql.update(
                "INSERT INTO ban (player, address, until_millis, body) SELECT id, "
                        + (ban.getNewGuestsToo() ? "address" : "''") + ", ?, ? FROM player WHERE id = ?",
                ban.getUntilMillis() == 0 ? Long.MAX_VALUE : ban.getUntilMillis(),
                ban,
                player);
    }

    public void lift(long player) throws SQLException {
        sql.update("DELETE FROM ban WHERE player = ?", player);
    }

    public Optional<Ban> of(long player, long nowMillis) throws SQLException {
        return sql.first("SELECT body FROM ban WHERE player = ? AND until_millis > ?", BAN, player, nowMillis);
    }

    public boolean coversGuestsFrom(String address, long nowMillis) throws SQLException {
        return !address.isEmpty()
                && sql.number("SELECT count(*) FROM ban WHERE address = ? AND until_millis > ?", address, nowMillis)
                        > 0;
    }
}
