package dev.warptable.cli.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.cli.command.ServeCommand;
import dev.warptable.cli.output.Terminal;
import dev.warptable.cli.support.Invocation;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.limits.Limit;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SettingsTest {
    @TempDir
    Path folder;

    private final StringWriter warnings = new StringWriter();

    private ServeCommand serve(Map<String, String> environment, String... flags) {
        Terminal terminal = new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(warnings, true), false);
        ServeCommand command = new ServeCommand(terminal, false);
        new CommandLine(command).parseArgs(flags);
        command.store.readSettings(terminal, environment);
        return command;
    }

    private String config(String yaml) throws IOException {
        return "--config=" + Files.writeString(folder.resolve("warptable.yaml"), yaml);
    }

    @Test
    void aFlagBeatsAVariableWhichBeatsTheFile() throws IOException {
        ServeCommand command = serve(
                Map.of("WARPTABLE_HTTP_PORT", "2", "WARPTABLE_TCP_PORT", "2", "WARPTABLE_HOST", ""),
                config("http-port: 1\ntcp-port: 1\nhost: 0.0.0.0\n"),
                "--tcp-port=3");
        assertThat(List.of(command.host, command.httpPort, command.tcpPort)).containsExactly("0.0.0.0", 2, 3);
    }

    @Test
    void theFileTakesListsMapsSwitchesAndPathsFromItsOwnFolderInAnySpelling() throws IOException {
        ServeCommand command = serve(Map.of(), config("""
                \uFEFF# Our club
                Trusted_Proxy: [10.0.0.0/8, "::1"]
                allowOrigin: https://example.org
                limit:
                  connections-per-address: 50
                  PLAYERS: 60
                public-metrics: Yes
                log-format: JSON
                data: games
                packs:
                """));
        assertThat(command.proxies).containsExactly("10.0.0.0/8", "::1");
        assertThat(command.origins).containsExactly("https://example.org");
        assertThat(command.changedLimits).isEqualTo(Map.of(Limit.CONNECTIONS_PER_ADDRESS, 50, Limit.PLAYERS, 60));
        assertThat(command.publicMetrics).isTrue();
        assertThat(command.log.format).isEqualTo(LogOptions.Format.JSON);
        assertThat(command.store.data).isEqualTo(folder.resolve("games"));
        assertThat(command.packs).isNull();
    }

    @Test
    void aFileWithOnlyCommentsSetsNothing() throws IOException {
        assertThat(serve(Map.of(), config("# http-port: 1\n")).httpPort).isEqualTo(ServerSettings.DEFAULT_HTTP_PORT);
    }

    @Test
    void aVariableTakesAListWithCommasAndAnUnknownOneIsNamed() {
        ServeCommand command = serve(
                Map.of("WARPTABLE_LIMIT", "connections=5, players=6", "WARPTABLE_PROT", "1", "WARPTABLE_TOKEN", "a"));
        assertThat(command.changedLimits).isEqualTo(Map.of(Limit.CONNECTIONS, 5, Limit.PLAYERS, 6));
        assertThat(warnings.toString()).hasLineCount(1).contains("WARPTABLE_PROT is not a setting");
        assertThatThrownBy(() -> serve(Map.of("WARPTABLE_HTTP_PORT", "eighty")))
                .hasMessageContainingAll("WARPTABLE_HTTP_PORT", "eighty");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            htp-port: 1                 | line 2
            htp-port: 1                 | no such setting
            http-port: eighty           | 'eighty' is not an int
            http-port: [1, 2]           | one value
            Host: b                     | given twice
            limit: {connexions: 1}      | connexions
            """)
    void aMistakeInTheFileStopsTheStartAndSaysWhere(String line, String cause) throws IOException {
        Invocation.of("serve", config("host: a\n" + line)).assertBadInput(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://ada:hunter2@127.0.0.1/db",
                "jdbc:postgresql://ada:hunter2@127.0.0.1/db",
                "jdbc:mysql://127.0.0.1/db?password=hunter2"
            })
    void aDatabaseThatIsNamedWronglyIsRefusedWithoutItsPassword(String url) {
        Invocation run = Invocation.of("serve", "--database=" + url);
        run.assertBadInput("jdbc:postgresql://host");
        assertThat(run.err()).doesNotContain("hunter2");
    }

    @Test
    void aDatabaseThatDoesNotAnswerIsNamedWithoutItsPassword() throws IOException {
        try (ServerSocket hangsUp = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            new Thread(new FutureTask<>(() -> {
                        while (true) {
                            hangsUp.accept().close();
                        }
                    }))
                    .start();
            String url = "jdbc:postgresql://127.0.0.1:" + hangsUp.getLocalPort() + "/games";
            Invocation run = Invocation.of("serve", "--database=" + url + "?password=hunter2");
            run.assertBadInput("Cannot open " + url + ":");
            assertThat(run.err()).doesNotContain("hunter2");
        }
    }
}
