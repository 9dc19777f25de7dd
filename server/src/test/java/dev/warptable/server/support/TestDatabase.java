package dev.warptable.server.support;

import dev.warptable.server.store.cluster.Postgres;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** A new database on the PostgreSQL that {@code .ci/postgres} started. */
public final class TestDatabase implements AutoCloseable {
    private static final String VARIABLE = "TEST_POSTGRES_URL";

    private final String name = "test_" + UUID.randomUUID().toString().replace("-", "");

    TestDatabase() throws SQLException {
        this("template1");
    }

    private TestDatabase(String template) throws SQLException {
        administer("CREATE DATABASE " + name + " TEMPLATE " + template);
    }

    /** Made behind the server's back, as an administrator's own tools would. */
    public TestDatabase copy() throws SQLException {
        shut();
        return new TestDatabase(name);
    }

    /** Whether the tests that take any store are to use PostgreSQL. */
    static boolean isChosen() {
        return "postgres".equals(System.getProperty("store"));
    }

    public String url() {
        return System.getenv(VARIABLE).replace("/postgres?", "/" + name + "?");
    }

    public Postgres settings() {
        return new Postgres(url(), null, Postgres.DEFAULT_LEASE_MILLIS);
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(url());
    }

    /** Ends every session and lets no new one in, until {@link #reopen}. */
    public void shut() throws SQLException {
        administer("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
        administer("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '" + name + "'");
    }

    public void reopen() throws SQLException {
        administer("ALTER DATABASE " + name + " ALLOW_CONNECTIONS true");
    }

    private static void administer(String command) throws SQLException {
        try (Connection connection = DriverManager.getConnection(System.getenv(VARIABLE));
                Statement statement = connection.createStatement()) {
            statement.execute(command);
        }
    }

    @Override
    public void close() throws SQLException {
        administer("DROP DATABASE " + name + " WITH (FORCE)");
    }
}
