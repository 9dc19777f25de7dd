package dev.warptable.server.store.sql;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** One set of migrations for both databases, which differ only in the names of types. */
@SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
public enum Schema {
    // Only a key that is spelled INTEGER is SQLite's row id.
    SQLITE(Map.of("long", "INTEGER", "bytes", "BLOB", "by_key", "WITHOUT ROWID")),
    POSTGRESQL(Map.of("long", "BIGINT", "bytes", "BYTEA", "by_key", ""));

    private final Map<String, String> spellings;

    Schema(Map<String, String> spellings) {
        this.spellings = spellings;
    }

    /** Brings the database up to this version. An error calls it by {@code name}. */
    public void migrate(DataSource source, String name) throws IOException {
        run(source, name, Flyway::migrate);
    }

    /** Changes nothing. */
    public void requireCurrent(DataSource source, String name) throws IOException {
        run(source, name, Flyway::validate);
    }

    private void run(DataSource source, String name, Consumer<Flyway> command) throws IOException {
        try {
            command.accept(Flyway.configure(Schema.class.getClassLoader())
                    .dataSource(source)
                    .locations("classpath:db")
                    .placeholders(spellings)
                    .failOnMissingLocations(true)
                    // By default Flyway would open a database that a newer version has migrated.
                    .ignoreMigrationPatterns(new String[0])
                    .load());
        } catch (FlywayException e) {
            String cause = e.getCause() == null
                    ? "it is not from this version or an older one"
                    : e.getCause().getMessage();
            throw new IOException("Cannot open " + name + ": " + cause + ".", e);
        }
    }
}
