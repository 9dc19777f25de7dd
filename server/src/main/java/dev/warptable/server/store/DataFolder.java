package dev.warptable.server.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The folder with the embedded database, held by one server at a time. This and {@link Backups} know SQLite. */
public final class DataFolder implements AutoCloseable {
    public static final String DATABASE_FILE = "warptable.db";

    private static final int CACHE_KIB = 16 << 10;

    // Closing any channel to a file drops the whole process's lock on it, so a second one must never be opened.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Creates it if need be, for its owner alone, since it holds every match's secrets. */
    public static DataFolder hold(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            Files.createDirectories(folder);
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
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

    /** The database, migrated to this version's schema. */
    public DataSource database() throws IOException {
        Path file = file();
        // With no change of journal mode, since that would write to a file that is then refused.
        Schema.SQLITE.migrate(source(file, durable()), file.toString());
        SQLiteConfig config = durable();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setCacheSize(-CACHE_KIB);
        // Otherwise the driver runs a query after each insert.
        config.setGetGeneratedKeys(false);
        return source(file, config);
    }

    static SQLiteConfig durable() {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        return config;
    }

    static DataSource source(Path file, SQLiteConfig config) {
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    Path file() {
        return path.resolve(DATABASE_FILE);
    }

    @Override
    public void close() throws IOException {
        try {
            lock.close();
        } finally {
            HELD.remove(path);
        }
    }
}
