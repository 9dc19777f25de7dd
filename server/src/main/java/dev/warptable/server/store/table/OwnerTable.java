package dev.warptable.server.store.table;

import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Which server may write to each match or drive each tournament. A server that is alone owns them all. */
public final class OwnerTable {
    /** The epoch of a server that has its database to itself. */
    public static final long ALONE = 0;

    private final Sql sql;
    private final Sql inTurn;
    private final long epoch;

    public OwnerTable(Sql sql, Sql inTurn, long epoch) {
        this.sql = sql;
        this.inTurn = inTurn;
        this.epoch = epoch;
    }

    /** The other server that owns it. If there is none, this one now does, until it lets go or its term ends. */
    public Optional<Contact> claim(long subject) throws SQLException {
        if (epoch == ALONE) {
            return Optional.empty();
        }
        Optional<Map.Entry<Long, Contact>> owner = find(sql, subject);
        if (owner.isEmpty() && !add(subject)) {
            owner = find(inTurn, subject);
        }
        return owner.filter(found -> found.getKey() != epoch).map(Map.Entry::getValue);
    }

    private static Optional<Map.Entry<Long, Contact>> find(Sql through, long subject) throws SQLException {
        return through.first(
                "SELECT epoch, host, port, secret FROM owner JOIN node USING (epoch) WHERE subject = ?",
                row -> Map.entry(row.getLong(1), new Contact(row.getString(2), row.getInt(3), row.getString(4))),
                subject);
    }

    /** False if it has an owner already. */
    boolean add(long subject) throws SQLException {
        return epoch == ALONE
                || inTurn.update(
                                "INSERT INTO owner (subject, epoch) VALUES (?, ?) ON CONFLICT DO NOTHING",
                                subject,
                                epoch)
                        == 1;
    }

    /** A match's entries must have been folded. */
    public void release(long subject) throws SQLException {
        if (epoch != ALONE) {
            inTurn.update("DELETE FROM owner WHERE subject = ? AND epoch = ?", subject, epoch);
        }
    }

    /** Each server's address, with how much it owns. Empty for a server that is alone. */
    public Map<String, Long> byServer() throws SQLException {
        Map<String, Long> owned = new TreeMap<>();
        sql.list(
                        "SELECT host || ':' || port, (SELECT count(*) FROM owner WHERE epoch = node.epoch) FROM node",
                        row -> Map.entry(row.getString(1), row.getLong(2)))
                .forEach(server -> owned.put(server.getKey(), server.getValue()));
        return owned;
    }
}
