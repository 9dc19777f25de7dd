package dev.warptable.server.store.backup;

import dev.warptable.server.store.cluster.Postgres;
import dev.warptable.server.store.sql.Restores;
import dev.warptable.server.store.sql.Schema;
import dev.warptable.server.store.sql.Sql;
import dev.warptable.server.store.sqlite.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;

/**
 * Copies of a store. A backup is an SQLite file, whichever database it came from or goes to. It is marked, so that a
 * server on it re-keys every unfinished match.
 */
public final class Backups {
    private interface Filling {
        void write(Path file) throws SQLException, IOException;
    }

    private Backups() {}

    /** Copies one moment of the store, which a server may be using, to a new file that only its owner can read. */
    public static void take(Path folder, Path target) throws IOException {
        copy(databaseIn(folder), target);
    }

    /** The same from a database that servers share. */
    public static void take(Postgres postgres, Path target) throws IOException {
        Schema.POSTGRESQL.requireCurrent(postgres.patientSource(), postgres.toString());
        create(target, postgres.toString(), file -> {
            DataSource copy = DataFolder.source(file, DataFolder.durable());
            Schema.SQLITE.migrate(copy, target.toString());
            StoreCopy.copy(postgres.patientSource(), copy);
        });
    }

    /** Makes a data folder from a backup, which stays as it is. The folder must not have a database. */
    public static void restore(Path backup, Path folder) throws IOException {
        requireFile(backup);
        try (DataFolder held = DataFolder.hold(folder)) {
            // SQLite would apply a log that was left behind to the restored file.
            requireAbsent(Path.of(held.file() + "-wal"));
            copy(backup, held.file());
            held.forgetCommits();
        }
    }

    /** The same into an empty database. */
    public static void restore(Path backup, Postgres postgres) throws IOException {
        requireFile(backup);
        // A backup from an older version needs migrating, and must itself stay as it is.
        Path folder = Files.createTempDirectory("warptable-restore");
        Path file = folder.resolve(DataFolder.DATABASE_FILE);
        try {
            copy(backup, file);
            DataSource source = DataFolder.source(file, DataFolder.durable());
            Schema.SQLITE.migrate(source, backup.toString());
            fill(postgres, source);
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    /**
     * Takes a stopped server's store into an empty database, where its matches go on with the same dice. The folder
     * becomes a backup. Returns the number of rows.
     */
    public static long move(Path folder, Postgres postgres) throws IOException {
        Path file = databaseIn(folder);
        try (DataFolder held = DataFolder.hold(folder)) {
            long rows = fill(postgres, held.database());
            mark(file);
            return rows;
        } catch (SQLException e) {
            throw new IOException(
                    "The store was moved, but " + file + " was not marked as a backup: " + e.getMessage(), e);
        }
    }

    private static long fill(Postgres postgres, DataSource from) throws IOException {
        postgres.migrate();
        try {
            return StoreCopy.copy(from, postgres.patientSource());
        } catch (SQLException e) {
            // A batch's own message quotes the row, and rows hold secrets.
            SQLException cause = Objects.requireNonNullElse(e.getNextException(), e);
            throw new IOException("Nothing was copied to " + postgres + ": " + cause.getMessage(), e);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        SQLiteConfig reading = new SQLiteConfig();
        reading.setReadOnly(true);
        create(to, from.toString(), file -> {
            try (Connection source = DataFolder.source(from, reading).getConnection()) {
                Sql sql = new Sql(source);
                if (sql.number("SELECT count(*) FROM sqlite_schema WHERE name = 'server'") == 0) {
                    throw new IOException(
                            from + " is not a Warptable store: it is empty, or another program's database.");
                }
                sql.update("VACUUM INTO ?", file.toString());
            }
        });
    }

    private static void create(Path target, String sourceName, Filling filling) throws IOException {
        requireAbsent(target);
        Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException(folder + " is not a folder that may be written to.");
        }
        Path partial = Files.createTempFile(folder, ".warptable-", ".partial");
        try {
            filling.write(partial);
            mark(partial);
            Files.move(partial, target);
        } catch (SQLException e) {
            throw new IOException("Cannot copy " + sourceName + " as a Warptable store: " + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void mark(Path file) throws SQLException {
        try (Connection copy = DataFolder.source(file, DataFolder.durable()).getConnection()) {
            Restores.mark(new Sql(copy));
        }
    }

    private static Path databaseIn(Path folder) throws IOException {
        Path database = folder.resolve(DataFolder.DATABASE_FILE);
        if (!Files.isRegularFile(database)) {
            throw new IOException(folder + " is not a data folder: it has no " + DataFolder.DATABASE_FILE + ".");
        }
        return database;
    }

    private static void requireFile(Path backup) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw new IOException(backup + ": no such file.");
        }
    }

    private static void requireAbsent(Path file) throws IOException {
        if (Files.exists(file)) {
            throw new IOException(file + " already exists. Move it away, or choose another place.");
        }
    }
}
