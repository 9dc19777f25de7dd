package dev.warptable.server.store.cluster;

import dev.warptable.server.store.sql.Sql;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.time.Time;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A second connection to a shared database, which never waits for a lock. It hears other servers' posts, and ends the
 * session of any server that has frozen inside a transaction, whose locks would hold up all the rest.
 */
public final class PostgresListener implements AutoCloseable {
    static final String CHANNEL = "warptable";

    private static final Logger LOG = LoggerFactory.getLogger(PostgresListener.class);
    private static final String SEPARATOR = "\n";

    private final Postgres postgres;
    private final NotificationBus notifications;
    private final String ownPrefix;
    private final Thread thread = new Thread(this::run, "lookout");
    private volatile boolean closed;

    public PostgresListener(Postgres postgres, Contact self, NotificationBus notifications) {
        this.postgres = postgres;
        this.notifications = notifications;
        this.ownPrefix = self + SEPARATOR;
        thread.setDaemon(true);
        thread.start();
    }

    static String payload(Contact sender, NotificationBus.Post post) {
        return String.join(SEPARATOR, sender.toString(), post.topic(), post.text());
    }

    private void run() {
        while (!closed) {
            try (Connection connection = postgres.source().getConnection()) {
                watch(connection);
            } catch (SQLException | RuntimeException e) {
                // The store reports the outage.
                LOG.debug("The lookout lost its connection", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Node.ROUND_MILLIS));
            }
        }
    }

    private void watch(Connection connection) throws SQLException {
        Sql sql = new Sql(connection);
        sql.update("LISTEN " + CHANNEL);
        notifications.deliverMissed();
        long nextLook = Time.SYSTEM.steadyMillis();
        while (!closed) {
            if (Time.SYSTEM.steadyMillis() >= nextLook) {
                endFrozenSessions(sql);
                nextLook = Time.SYSTEM.steadyMillis() + Node.ROUND_MILLIS;
            }
            for (PGNotification heard : connection.unwrap(PGConnection.class).getNotifications(Node.ROUND_MILLIS)) {
                String[] parts = heard.getParameter().split(SEPARATOR, 3);
                if (parts.length == 3 && !heard.getParameter().startsWith(ownPrefix)) {
                    notifications.deliver(new NotificationBus.Post(parts[1], parts[2]));
                }
            }
        }
    }

    // PostgreSQL's own timeout ends only a session that froze between two statements.
    private void endFrozenSessions(Sql sql) throws SQLException {
        sql.list("""
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE datname = current_database() AND usename = current_user AND application_name = ?
                AND xact_start IS NOT NULL AND wait_event_type = 'Client'
                AND state_change < clock_timestamp() - ? * interval '1 millisecond'
                AND EXISTS (SELECT FROM pg_stat_activity AS other WHERE other.wait_event_type = 'Lock'
                            AND pg_stat_activity.pid = ANY (pg_blocking_pids(other.pid)))""", row -> true, Postgres.SERVER_SESSION, postgres.longestStallMillis());
    }

    @Override
    public void close() {
        closed = true;
    }
}
