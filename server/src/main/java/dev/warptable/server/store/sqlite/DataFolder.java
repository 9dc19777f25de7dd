package dev.warptable.server.store.sqlite;

import dev.warptable.server.store.sql.Schema;
import dev.warptable.server.store.sql.Sql;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The folder with the embedded database, held by one server at a time. This and {@code Backups} know SQLite. */
public final class DataFolder implements AutoCloseable {
    public static final String DATABASE_FILE = "warptable.db";

    private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);
    private static final String COMMITS_FILE = "commits";
    // A larger file would keep the server from starting for too long.
    private static final long LARGEST_REWRITTEN = 1L << 30;
    private static final int CACHE_KIB = 16 << 10;

    // Closing any channel to a file drops the whole process's lock on it, so a second one must never be opened.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;
    private @Nullable CommitCountFile commitCount;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Creates it if need be, for its owner alone, since it holds every match's secrets. */
    public static DataFolder hold(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            Files.createDirectories(folder);
            keepPrivate(folder, "rwx------");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException(folder + " is not a folder that the server may write to.");
        }
        Path path = folder.toRealPath();
        if (HELD.add(path)) {
            FileChannel lock = null;
            boolean locked = false;
            try {
                lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                locked = lock.tryLock() != null;
                if (locked) {
                    return new DataFolder(path, lock);
                }
                lock.close();
            } finally {
                if (!locked) {
                    HELD.remove(path);
                }
            }
        }
        throw new IOException("Another server is using the data folder " + folder + ".");
    }

    /** A file system without owners, such as exFAT, may refuse. */
    private static void keepPrivate(Path path, String permissions) {
        if (Files.exists(path)
                && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
            } catch (IOException e) {
                LOG.warn("{} holds secrets, and could not be closed to other users: {}", path, e.getMessage());
            }
        }
    }

    /** The database, migrated to this version's schema and readable by its owner alone. */
    public DataSource database() throws IOException {
        Path file = file();
        boolean exists = Files.exists(file);
        if (exists ? Files.size(file) == 0 : Files.exists(path.resolve(COMMITS_FILE))) {
            throw new IOException(
                    file + " is " + (exists ? "empty" : "missing") + ", though a server has used this folder."
                            + " Restore a backup into a new folder with `warptable restore`. To start afresh, use a new folder.");
        }
        if (!exists) {
            create(file);
        }
        // With no change of journal mode, since that would write to a file that is then refused.
        Schema.SQLITE.migrate(source(file, durable()), file.toString());
        // SQLite gives its own files the database's permissions, but a crash may have left some.
        Stream.of("", "-wal", "-shm").forEach(suffix -> keepPrivate(Path.of(file + suffix), "rw-------"));
        removeResidue(file);
        SQLiteConfig config = durable();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setCacheSize(-CACHE_KIB);
        // Otherwise the driver runs a query after each insert.
        config.setGetGeneratedKeys(false);
        return source(file, config);
    }

    /** Under another name at first, so that an empty database is never one whose making was cut short. */
    private void create(Path file) throws IOException {
        Path partial = Files.createTempFile(path, ".warptable-", ".partial");
        try {
            Schema.SQLITE.migrate(source(partial, durable()), file.toString());
            Files.move(partial, file);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Overwriting what is deleted misses the copies that SQLite leaves behind when it moves rows between pages. */
    private static void removeResidue(Path file) {
        try (Connection connection = source(file, durable()).getConnection()) {
            Sql sql = new Sql(connection);
            if (Files.size(file) <= LARGEST_REWRITTEN && sql.number("SELECT residue FROM server") != 0) {
                sql.update("VACUUM");
                sql.update("UPDATE server SET residue = 0");
            }
        } catch (SQLException | IOException e) {
            LOG.warn("{} was not rewritten, so it may still hold traces of deleted players: {}", file, e.getMessage());
        }
    }

    public CommitCount commitCount() throws IOException {
        if (commitCount == null) {
            commitCount = new CommitCountFile(path.resolve(COMMITS_FILE));
        }
        return commitCount;
    }

    /** For a database that has taken another's place. */
    public void forgetCommits() throws IOException {
        Files.deleteIfExists(path.resolve(COMMITS_FILE));
    }

    public static SQLiteConfig durable() {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        return config;
    }

    public static DataSource source(Path file, SQLiteConfig config) {
        SQLiteDataSource source = new SQLiteDataSource(config) {
            @Override
            public org.sqlite.SQLiteConnection getConnection(@Nullable String user, @Nullable String password)
                    throws SQLException {
                var connection = super.getConnection(user, password);
                try (Statement statement = connection.createStatement()) {
                    // On macOS a plain fsync leaves data in the drive's cache. The driver's own switch misspells this.
                    statement.execute("PRAGMA fullfsync = ON");
                }
                return connection;
            }
        };
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    public Path file() {
        return path.resolve(DATABASE_FILE);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (commitCount != null) {
                commitCount.close();
            }
        } finally {
            HELD.remove(path);
        }
    }
}
