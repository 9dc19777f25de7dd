package dev.warptable.cli.option;

import dev.warptable.cli.output.BadInputException;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.net.ServerAddress;
import dev.warptable.sdk.net.Trust;
import dev.warptable.server.ServerSettings;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which server to use, and as whom. */
public final class ServerOptions {
    static final String TOKEN_VARIABLE = "WARPTABLE_TOKEN";
    private static final int LONGEST_TOKEN_FILE = 1024;

    @Option(
            names = "--connect",
            paramLabel = "URL",
            defaultValue = "tcp://" + ServerSettings.DEFAULT_HOST + ":" + ServerSettings.DEFAULT_TCP_PORT,
            description =
                    "ws://host:port/ws or tcp://host:port; wss:// or tls:// for TLS. Repeatable. Default: ${DEFAULT-VALUE}.")
    public List<ServerAddress> addresses = new ArrayList<>();

    @Option(names = "--trust", paramLabel = "FILE", description = "PEM certificates to accept in place of the JDK's.")
    Trust trust = Trust.SYSTEM;

    // Not the token itself, which every user of the machine could read in the list of processes.
    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "Holds an API token. Default: $" + TOKEN_VARIABLE + ", or else a new guest.")
    @Nullable
    File tokenFile;

    public ClientSettings settings() {
        return ClientSettings.of(addresses).withTrust(trust).withToken(token());
    }

    private String token() {
        if (tokenFile == null) {
            return System.getenv().getOrDefault(TOKEN_VARIABLE, "").strip();
        }
        try (InputStream in = new FileInputStream(tokenFile)) {
            String token = new String(in.readNBytes(LONGEST_TOKEN_FILE), StandardCharsets.UTF_8)
                    .replace("\uFEFF", "")
                    .strip();
            if (!token.matches("[0-9a-f]+")) {
                throw new BadInputException(tokenFile + " must hold one token as UTF-8 text, and nothing else.");
            }
            return token;
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + e.getMessage());
        }
    }
}
