package dev.warptable.server.store.cluster;

import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.journal.Journal;
import dev.warptable.server.store.sql.Sql;
import dev.warptable.server.store.table.ClockTable;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.time.Time;
import dev.warptable.server.store.time.Uptime;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * This server's row among those that share a PostgreSQL database, for the life of one connection. Every transaction
 * ends by renewing the row, and fails if that is gone. Whoever deletes an expired row therefore sees all that its
 * server will ever have written.
 */
public final class Node {
    /** How often the shared uptime is read and the other servers' leases are looked at. */
    static final int ROUND_MILLIS = Uptime.BEAT_MILLIS;

    private static final Logger LOG = LoggerFactory.getLogger(Node.class);
    private static final String NOW = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint";
    private static final long TURN_LOCK = 0x7761_7270_7461_626CL;

    /** Its statements wait until no other server is in a transaction that has used its own. */
    public final Sql inTurn;

    private final Sql sql;
    private final Time time;
    private final Contact contact;
    private final int leaseMillis;
    private long epoch;
    private boolean hasTurn;
    private long nextRound = Long.MIN_VALUE;
    private Uptime.Beat shared = new Uptime.Beat(0, 0);
    private long sharedReadAt;

    public Node(Connection connection, Time time, Contact contact, int leaseMillis) throws SQLException {
        this.sql = new Sql(connection);
        this.inTurn = new Sql(connection, this::takeTurn);
        this.time = time;
        this.contact = contact;
        this.leaseMillis = leaseMillis;
    }

    private void takeTurn() throws SQLException {
        if (!hasTurn) {
            sql.first("SELECT pg_advisory_xact_lock(?)", row -> true, TURN_LOCK);
            hasTurn = true;
        }
    }

    /** A rollback to a savepoint may have released the turn's lock. Taking it twice does no harm. */
    public void forgetTurn() {
        hasTurn = false;
    }

    /** Gives up what this server owned before, and returns its new epoch. */
    public long join() throws SQLException {
        takeTurn();
        Lineage.markIfRestored(inTurn);
        round();
        leave();
        Set<Integer> slots = Set.copyOf(inTurn.list("SELECT epoch FROM node", row -> Ids.slot(row.getLong(1))));
        if (slots.size() == Ids.SLOTS) {
            throw new SQLException("At most " + Ids.SLOTS + " servers may share a database.");
        }
        do {
            epoch = inTurn.number("UPDATE server SET last_epoch = last_epoch + 1 RETURNING last_epoch");
        } while (slots.contains(Ids.slot(epoch)));
        inTurn.update(
                "INSERT INTO node (epoch, host, port, secret, expires_millis, uptime) VALUES (?, ?, ?, ?, 0, 0)",
                epoch,
                contact.host,
                contact.port,
                contact.secret);
        return epoch;
    }

    public void leave() throws SQLException {
        dismiss("secret = ?", contact.secret);
    }

    public boolean isRoundDue() {
        return time.steadyMillis() >= nextRound;
    }

    /** Takes over from servers whose leases have expired, and moves the shared uptime on. */
    public void round() throws SQLException {
        nextRound = time.steadyMillis() + ROUND_MILLIS;
        String expired = "epoch <> ? AND expires_millis < " + NOW;
        boolean anyExpired = sql.number("SELECT count(*) FROM node WHERE " + expired, epoch) > 0;
        if (anyExpired) {
            // Before the uptime's row, which is the order that every server locks them in.
            takeTurn();
        }
        shared = sql.first("SELECT millis, at_millis, " + NOW + " FROM uptime FOR UPDATE", row -> {
                    sharedReadAt = row.getLong(3);
                    return new Uptime.Beat(row.getLong(1), row.getLong(2)).next(sharedReadAt);
                })
                .orElseThrow();
        sql.update("UPDATE uptime SET millis = ?, at_millis = ?", shared.uptime(), shared.at());
        if (anyExpired) {
            dismiss(expired, epoch)
                    .forEach(server -> LOG.warn("The server at {} is gone; its matches are free", server));
        }
    }

    private List<String> dismiss(String condition, Object value) throws SQLException {
        record Gone(long epoch, long uptime, String address) {}
        List<Gone> gone = inTurn.list(
                "DELETE FROM node WHERE " + condition + " RETURNING epoch, uptime, host || ':' || port",
                row -> new Gone(row.getLong(1), row.getLong(2), row.getString(3)),
                value);
        for (Gone node : gone) {
            Journal.foldLeftBy(node.epoch(), inTurn, time);
            ClockTable.giveBack(
                    inTurn, node.epoch(), Math.max(0, shared.uptime() - node.uptime()) + Uptime.GRACE_MILLIS);
            inTurn.update("DELETE FROM owner WHERE epoch = ?", node.epoch());
        }
        return gone.stream().map(Gone::address).toList();
    }

    public void announce(Collection<NotificationBus.Post> posts) throws SQLException {
        for (NotificationBus.Post post : posts) {
            sql.first(
                    "SELECT pg_notify(?, ?)",
                    row -> true,
                    PostgresListener.CHANNEL,
                    PostgresListener.payload(contact, post));
        }
    }

    /** The last statement of each transaction. Returns the steady time until which nobody else can take over. */
    public long renew() throws SQLException {
        long until = time.steadyMillis() + leaseMillis;
        hasTurn = false;
        if (sql.update(
                        "UPDATE node SET expires_millis = " + NOW + " + ?, uptime = ? WHERE epoch = ?",
                        leaseMillis,
                        shared.uptime(),
                        epoch)
                == 0) {
            throw new SQLException("This server's lease expired, and others have taken over its matches.");
        }
        return until;
    }

    /** The uptime of the last round, on this server's steady clock. */
    public Uptime.Beat uptime() {
        return new Uptime.Beat(shared.uptime(), nextRound - ROUND_MILLIS + shared.at() - sharedReadAt);
    }
}
