package dev.warptable.cli.command;

import dev.warptable.cli.output.BadInputException;
import dev.warptable.cli.output.ExitStatus;
import dev.warptable.cli.output.Terminal;
import dev.warptable.server.store.backup.Backups;
import dev.warptable.server.store.cluster.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The commands that copy a store: {@code backup}, {@code restore} and {@code move}. */
public abstract class BackupCommand implements Callable<Integer> {
    record Summary(String file, String data, long bytes) {}

    record Moved(String data, String database, long rows) {}

    @Command(name = "backup", description = "Copy a server's store to a new file, whether or not it is running.")
    public static final class Take extends BackupCommand {
        @Parameters(paramLabel = "FILE", description = "The backup to write.")
        Path file = Path.of("");

        public Take(Terminal terminal) {
            super(terminal);
        }

        @Override
        void copy(@Nullable Postgres postgres, String name) throws IOException {
            if (postgres == null) {
                Backups.take(store.data, file);
            } else {
                Backups.take(postgres, file);
            }
            terminal.say("Copied " + name + " to " + file + ". It holds secrets, so keep it private.");
            terminal.result(new Summary(file.toString(), name, Files.size(file)));
        }
    }

    @Command(name = "restore", description = "Fill a new data folder or an empty database from a backup.")
    public static final class Restore extends BackupCommand {
        @Parameters(paramLabel = "FILE", description = "The backup to read.")
        Path file = Path.of("");

        public Restore(Terminal terminal) {
            super(terminal);
        }

        @Override
        void copy(@Nullable Postgres postgres, String name) throws IOException {
            if (postgres == null) {
                Backups.restore(file, store.data);
            } else {
                Backups.restore(file, postgres);
            }
            terminal.say(
                    "Restored " + file + " to " + name + ". Unfinished matches will get new dice secrets, and say so.");
            terminal.result(new Summary(file.toString(), name, Files.size(file)));
        }
    }

    @Command(name = "move", description = "Move a stopped server's data folder into an empty PostgreSQL database.")
    public static final class Move extends BackupCommand {
        public Move(Terminal terminal) {
            super(terminal);
        }

        @Override
        void copy(@Nullable Postgres postgres, String name) throws IOException {
            if (postgres == null) {
                throw new BadInputException("move needs --database.");
            }
            long rows = Backups.move(store.data, postgres);
            terminal.say("Moved " + rows + " rows to " + name + ". Serve with --database from now on; " + store.data
                    + " stays as a backup.");
            terminal.result(new Moved(store.data.toString(), name, rows));
        }
    }

    final Terminal terminal;

    @Mixin
    StoreOptions store = new StoreOptions();

    BackupCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The name is the database's or, with none, the data folder's. */
    abstract void copy(@Nullable Postgres postgres, String name) throws IOException;

    @Override
    public Integer call() throws IOException {
        store.readSettings(terminal, System.getenv());
        Postgres postgres = store.postgres(Postgres.DEFAULT_LEASE_MILLIS);
        copy(postgres, String.valueOf(postgres == null ? store.data : postgres));
        return ExitStatus.SUCCESS;
    }
}
