package dev.warptable.cli;

import dev.warptable.server.store.Backups;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands {@code backup} and {@code restore}, which copy between a data folder and a file. */
abstract class BackupCommand implements Callable<Integer> {
    record Summary(String file, String data, long bytes) {}

    @Command(name = "backup", description = "Copy a server's store to a new file, whether or not it is running.")
    static final class Take extends BackupCommand {
        Take(Terminal terminal) {
            super(terminal);
        }

        @Override
        String copy() throws IOException {
            Backups.take(data, file);
            return "Copied " + data + " to " + file + ". It holds secrets, so keep it private.";
        }
    }

    @Command(name = "restore", description = "Make a new data folder from a backup.")
    static final class Restore extends BackupCommand {
        Restore(Terminal terminal) {
            super(terminal);
        }

        @Override
        String copy() throws IOException {
            Backups.restore(file, data);
            return "Restored " + file + " to " + data + ". Unfinished matches will get new dice secrets, and say so.";
        }
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The backup.")
    Path file = Path.of("");

    @Option(names = "--data", paramLabel = "DIR", description = "The data folder. Default: ./${DEFAULT-VALUE}.")
    Path data = Path.of("data");

    BackupCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns what to tell the user. */
    abstract String copy() throws IOException;

    @Override
    public Integer call() throws IOException {
        terminal.say(copy());
        terminal.result(new Summary(file.toString(), data.toString(), Files.size(file)));
        return Main.SUCCESS;
    }
}
