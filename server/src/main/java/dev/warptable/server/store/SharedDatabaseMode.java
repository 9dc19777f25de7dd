package dev.warptable.server.store;

import static java.util.Objects.requireNonNull;

import dev.warptable.server.store.cluster.Lease;
import dev.warptable.server.store.cluster.Node;
import dev.warptable.server.store.cluster.NotificationBus;
import dev.warptable.server.store.cluster.Postgres;
import dev.warptable.server.store.cluster.PostgresListener;
import dev.warptable.server.store.sql.Sql;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.time.Time;
import dev.warptable.server.store.time.Uptime;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL database that other servers may be using. Each commit renews this server's lease on it. */
final class SharedDatabaseMode implements ClusterMode {
    private final Postgres postgres;
    private final Contact contact;
    private final Time time;
    private @Nullable Node admitted;

    SharedDatabaseMode(Postgres postgres, Contact contact, Time time) {
        this.postgres = postgres;
        this.contact = contact;
        this.time = time;
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public Admission admit(Connection connection) throws SQLException {
        Node node = new Node(connection, time, contact, postgres.leaseMillis());
        connection.setAutoCommit(false);
        admitted = node;
        return new Admission(node.join(), new Sql(connection), node.inTurn, node::forgetTurn);
    }

    @Override
    public void begin(Database database, Uptime uptime, Lease lease) throws SQLException {
        commit(database, uptime, lease);
    }

    @Override
    public void commit(Database database, Uptime uptime, Lease lease) throws SQLException {
        Node node = requireNonNull(admitted);
        boolean roundDue = node.isRoundDue();
        if (roundDue) {
            node.round();
        }
        database.clocks().refresh(roundDue);
        node.announce(database.posts());
        long until = node.renew();
        database.commit();
        uptime.follow(node.uptime());
        lease.extend(database.term(), until);
    }

    @Override
    public void leave(Database database, Uptime uptime) throws SQLException {
        requireNonNull(admitted).leave();
    }

    @Override
    public boolean mayRest(Database database) {
        return false;
    }

    @Override
    public Runnable listen(NotificationBus notifications) {
        return new PostgresListener(postgres, contact, notifications)::close;
    }

    @Override
    public StoreException failure() {
        return new StoreException("The database is not answering.");
    }
}
