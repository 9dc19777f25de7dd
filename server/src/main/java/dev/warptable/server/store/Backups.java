package dev.warptable.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import org.sqlite.SQLiteConfig;

/** Copies of the embedded database. A copy is marked, so that a server on it re-keys every unfinished match. */
public final class Backups {
    private Backups() {}

    /** Copies one moment of the store, which a server may be using, to a new file that only its owner can read. */
    public static void take(Path folder, Path target) throws IOException {
        Path database = folder.resolve(DataFolder.DATABASE_FILE);
        if (!Files.isRegularFile(database)) {
            throw new IOException(folder + " is not a data folder: it has no " + DataFolder.DATABASE_FILE + ".");
        }
        copy(database, target);
    }

    /** Makes a data folder from a backup, which stays as it is. The folder must not have a database. */
    public static void restore(Path backup, Path folder) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw new IOException(backup + ": no such file.");
        }
        try (DataFolder held = DataFolder.hold(folder)) {
            // SQLite would apply a log that was left behind to the restored file.
            requireAbsent(Path.of(held.file() + "-wal"));
            copy(backup, held.file());
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        requireAbsent(to);
        Path folder = Objects.requireNonNull(to.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException(folder + " is not a folder that may be written to.");
        }
        Path partial = Files.createTempFile(folder, ".warptable-", ".partial");
        SQLiteConfig reading = new SQLiteConfig();
        reading.setReadOnly(true);
        try {
            try (Connection source = DataFolder.source(from, reading).getConnection()) {
                new Sql(source).update("VACUUM INTO ?", partial.toString());
            }
            try (Connection copy =
                    DataFolder.source(partial, DataFolder.durable()).getConnection()) {
                new Sql(copy).update("UPDATE server SET restores = restores + 1");
            }
            Files.move(partial, to);
        } catch (SQLException e) {
            throw new IOException("Cannot copy " + from + " as a Warptable store: " + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void requireAbsent(Path file) throws IOException {
        if (Files.exists(file)) {
            throw new IOException(file + " already exists. Move it away, or choose another place.");
        }
    }
}
