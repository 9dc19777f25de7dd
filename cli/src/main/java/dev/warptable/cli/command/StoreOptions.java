package dev.warptable.cli.command;

import dev.warptable.cli.option.Settings;
import dev.warptable.cli.output.BadInputException;
import dev.warptable.cli.output.Failures;
import dev.warptable.cli.output.Terminal;
import dev.warptable.server.store.cluster.Postgres;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say where a server's store is, and where its other settings are. */
public final class StoreOptions {
    private static final int LONGEST_PASSWORD_FILE = 4096;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description =
                    "YAML with the options of serve. Variables such as WARPTABLE_HTTP_PORT override it, and flags override both.")
    @Nullable
    File config;

    @Option(names = "--data", paramLabel = "DIR", description = "Where matches are kept. Default: ./${DEFAULT-VALUE}.")
    public Path data = Path.of("data");

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description =
                    "In place of the folder, for any number of servers: jdbc:postgresql://host/database?user=name.")
    @Nullable
    String database;

    // Not the password itself, which every user of the machine could read in the list of processes.
    @Option(names = "--database-password-file", paramLabel = "FILE", description = "Holds the database's password.")
    @Nullable
    File passwordFile;

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    /** Call it before reading any option of the command. */
    public void readSettings(Terminal terminal, Map<String, String> environment) {
        Settings settings = new Settings(new ServeCommand(terminal, false));
        String named = environment.getOrDefault(Settings.variable("--config"), "");
        if (config != null || !named.isEmpty()) {
            settings.read(config != null ? config : new File(named));
        }
        // No error, since some container platforms add variables that begin with a service's name.
        settings.read(environment).forEach(name -> terminal.warn(name + " is not a setting, and is ignored."));
        settings.applyTo(Objects.requireNonNull(command));
    }

    @Nullable
    Postgres postgres(int leaseMillis) {
        try {
            return database == null ? null : new Postgres(database, password(), leaseMillis);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(Failures.describe(e));
        }
    }

    private @Nullable String password() {
        if (passwordFile == null) {
            return null;
        }
        try (InputStream in = new FileInputStream(passwordFile)) {
            return new String(in.readNBytes(LONGEST_PASSWORD_FILE), StandardCharsets.UTF_8)
                    .replaceAll("^\uFEFF|\\R+$", "");
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + e.getMessage());
        }
    }
}
