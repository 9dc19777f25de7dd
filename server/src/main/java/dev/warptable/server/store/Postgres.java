package dev.warptable.server.store;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL database, and how to connect to it. Its text never shows a password. */
public final class Postgres {
    /** With the half second between looks, another server takes over in about seven seconds. */
    public static final int DEFAULT_LEASE_MILLIS = 6000;

    static final String SERVER_SESSION = "warptable";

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
    PGSimpleDataSource patientSource() {
        PGSimpleDataSource source = new PGSimpleDataSource();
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

    DataSource source() {
        PGSimpleDataSource source = patientSource();
        int leaseSeconds = Math.max(1, leaseMillis / 1000);
        source.setApplicationName(SERVER_SESSION);
        source.setConnectTimeout(Math.max(1, leaseSeconds / 2));
        source.setSocketTimeout(leaseSeconds);
        source.setOptions(Objects.requireNonNullElse(source.getOptions(), "")
                + " -c idle_in_transaction_session_timeout=" + longestStallMillis()
                + " -c idle_session_timeout=" + 10L * leaseMillis);
        return source;
    }

    /** Makes the session's commits durable and its reads current, whatever the database's defaults. */
    static void prepare(Connection connection) throws SQLException {
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        new Sql(connection)
                .list(
                        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
                        row -> true);
    }

    /**
     * Brings the schema to this version's.
     *
     * @return this machine's address, as the database sees it
     * @throws IOException with one line for the user
     */
    public String migrate() throws IOException {
        String address;
        try (Connection connection = patientSource().getConnection()) {
            Sql sql = new Sql(connection);
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_VERSION
                    || sql.number("SELECT count(*) WHERE current_setting('server_encoding') = 'UTF8'") == 0) {
                throw new SQLException(
                        "it must be PostgreSQL " + OLDEST_VERSION + " or newer, with the encoding UTF8.");
            }
            address = sql.first("SELECT coalesce(host(inet_client_addr()), '127.0.0.1')", row -> row.getString(1))
                    .orElseThrow();
        } catch (SQLException e) {
            throw new IOException("Cannot open " + this + ": " + e.getMessage(), e);
        }
        Schema.POSTGRESQL.migrate(patientSource(), toString());
        return address;
    }

    @Override
    public String toString() {
        return url.split("\\?", 2)[0];
    }
}
