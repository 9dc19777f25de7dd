package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.cli.support.Invocation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource({
        "dance, the commands are serve",
        "demo --transport pigeon, --transport",
        "demo --ruleset chess, no ruleset \"chess\"",
        "bench --matches 0, --matches must be from 1",
        "bench --connect http://localhost:1, tcp://host:port",
        "bot --bot clever, --bot",
        "serve --public-url example.org, https://play.example.org",
        "serve --limits none, load-test"
    })
    void aMistakeGetsOneLineAndStatusTwo(String line, String cause) {
        Invocation run = Invocation.of(line.split(" ", -1));

        run.assertBadInput(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void withJsonAMistakeIsAlsoTheOneObject() {
        assertThat(Invocation.of("bench", "--json", "--matches", "many")
                        .json()
                        .required("error")
                        .asText())
                .contains("--matches");
    }

    @Test
    void controlCharactersInAnArgumentDoNotReachTheTerminal() {
        Invocation.of("a\033[2J\nb\233c").assertBadInput("a?[2J?b?c");
    }

    @Test
    void aPortInUseAndAServerThatIsNotThereAreNamed(@TempDir Path data) throws IOException {
        String port;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = Integer.toString(taken.getLocalPort());
            Invocation.of("serve", "--data", data.toString(), "--http-port", "0", "--tcp-port", port)
                    .assertBadInput(port + ": Address already in use");
        }
        Invocation.of("bot", "--connect", "tcp://127.0.0.1:" + port).assertBadInput("Cannot reach");
        Invocation.of("bench", "--connect", "tcp://127.0.0.1:" + port).assertBadInput("Cannot reach");
    }
}
