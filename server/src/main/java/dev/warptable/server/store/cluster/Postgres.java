package dev.warptable.server.store.cluster;

import dev.warptable.server.store.sql.Schema;
import dev.warptable.server.store.sql.Sql;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A PostgreSQL database, and how to connect to it. Its text never shows a password. */
public final class Postgres {
    /** With the half second between looks, another server takes over in about seven seconds. */
    public static final int DEFAULT_LEASE_MILLIS = 6000;

    static final String SERVER_SESSION = "warptable";

    private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);
    private static final int OLDEST_VERSION = 14;
    private static final java.util.logging.Logger DRIVER_LOG = java.util.logging.Logger.getLogger("org.postgresql");

    private final String url;
    private final @Nullable String password;
    private final int leaseMillis;

    /**
     * Throws an {@link IllegalArgumentException}, with a message for the user, if the URL is not PostgreSQL's.
     *
     * @param password in place of one in the URL
     */
    public Postgres(String url, @Nullable String password, int leaseMillis) {
        // The driver logs a URL that it cannot read, password and all.
        DRIVER_LOG.setLevel(java.util.logging.Level.OFF);
        if (org.postgresql.Driver.parseURL(url, null) == null || url.split("\\?", 2)[0].contains("@")) {
            throw new IllegalArgumentException(
                    "A database is named like jdbc:postgresql://host:5432/database?user=name.");
        }
        this.url = url;
        this.password = password;
        this.leaseMillis = leaseMillis;
    }

    public int leaseMillis() {
        return leaseMillis;
    }

    /** Well under a lease, so that the servers that wait behind a frozen one keep theirs. */
    public int longestStallMillis() {
        return leaseMillis / 2;
    }

    /** With no limit on how long anything takes, for migrations and copies. */
    public PGSimpleDataSource patientSource() {
        return configured(new PGSimpleDataSource());
    }

    private PGSimpleDataSource configured(PGSimpleDataSource source) {
        source.setUrl(url);
        if (password != null) {
            source.setPassword(password);
        }
        source.setTcpKeepAlive(true);
        // An error's detail may quote a row, and rows hold secrets.
        source.setLogServerErrorDetail(false);
        source.setApplicationName(SERVER_SESSION + " set-up");
        return source;
    }

    public DataSource source() {
        PGSimpleDataSource source = configured(new PGSimpleDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                Connection connection = super.getConnection();
                try {
                    prepare(connection);
                    return connection;
                } catch (SQLException e) {
                    connection.close();
                    throw e;
                }
            }
        });
        int leaseSeconds = Math.max(1, leaseMillis / 1000);
        source.setApplicationName(SERVER_SESSION);
        source.setConnectTimeout(Math.max(1, leaseSeconds / 2));
        source.setSocketTimeout(leaseSeconds);
        return source;
    }

    /**
     * Makes the session's commits durable, its reads current and its silences short, whatever the database's defaults.
     * These are statements because a pooler refuses options at the start of a session.
     */
    private void prepare(Connection connection) throws SQLException {
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        Sql sql = new Sql(connection);
        sql.list(
                "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
                row -> true);
        sql.update("SET idle_in_transaction_session_timeout = " + longestStallMillis());
        sql.update("SET idle_session_timeout = " + 10L * leaseMillis);
    }

    /**
     * Brings the schema to this version's.
     *
     * @throws IOException with one line for the user
     */
    public void migrate() throws IOException {
        boolean mayCreate;
        try (Connection connection = patientSource().getConnection()) {
            Sql sql = new Sql(connection);
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_VERSION
                    || sql.number("SELECT count(*) WHERE current_setting('server_encoding') = 'UTF8'") == 0) {
                throw new SQLException(
                        "it must be PostgreSQL " + OLDEST_VERSION + " or newer, with the encoding UTF8.");
            }
            mayCreate = sql.number("SELECT count(*) WHERE has_schema_privilege(current_schema(), 'CREATE')") > 0;
        } catch (SQLException e) {
            throw cannotOpen(e);
        }
        try {
            Schema.POSTGRESQL.migrate(patientSource(), toString());
        } catch (IOException e) {
            throw mayCreate
                    ? e
                    : new IOException(
                            "Cannot open " + this + ": its role may not create tables. Make the role the database's"
                                    + " owner, with ALTER DATABASE ... OWNER TO ...",
                            e);
        }
    }

    /**
     * Where other servers on the database are likely to reach this machine: the address from which it reaches the
     * database. The database's own word for that is a pooler's address if there is one between.
     */
    public InetAddress ownAddress() throws IOException {
        try (Connection connection = patientSource().getConnection()) {
            InetAddress seen = InetAddress.getByName(new Sql(connection)
                    .first("SELECT coalesce(host(inet_client_addr()), '127.0.0.1')", row -> row.getString(1))
                    .orElseThrow());
            // A pooler on this machine is reached over loopback, and then only the database knows a better address.
            boolean isOurs = !seen.isLoopbackAddress() && NetworkInterface.getByInetAddress(seen) != null;
            return isOurs ? seen : routeToDatabase();
        } catch (SQLException e) {
            throw cannotOpen(e);
        }
    }

    private InetAddress routeToDatabase() throws IOException {
        for (String host : patientSource().getServerNames()) {
            // Connecting a datagram socket chooses the route and sends nothing, so any port will do.
            try (DatagramSocket probe = new DatagramSocket()) {
                probe.connect(new InetSocketAddress(host, 1));
                return probe.getLocalAddress();
            } catch (SocketException e) {
                LOG.debug("There is no route to {}", host, e);
            }
        }
        throw new IOException("Cannot tell which address of this machine reaches " + this + ". Set the cluster host.");
    }

    private IOException cannotOpen(SQLException cause) {
        return new IOException("Cannot open " + this + ": " + cause.getMessage(), cause);
    }

    @Override
    public String toString() {
        return url.split("\\?", 2)[0];
    }
}
