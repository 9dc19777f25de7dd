package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.Main;
import dev.warptable.cli.support.Invocation;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ResolveCommandTest {
    private static final String BLESSING = "{\"ruleset\":\"battle\",\"check\":\"blessing\",\"focusWillpower\":9}";
    private static final String ODDS = "{\"odds\":{\"takesEffect\":\"5/6\",\"perils\":\"1/6\"}}";

    @Test
    void aFileFromWindowsWithBlankLinesIsRead() {
        Invocation run = Invocation.reading("\uFEFF" + BLESSING + "\r\n\r\n  \r\n" + BLESSING, "resolve");

        assertThat(run.out().lines()).containsExactly(ODDS, ODDS);
        assertThat(run.status()).isZero();
    }

    @Test
    void eachBadLineGetsAnErrorAndTheRestAreStillAnswered() {
        String input = String.join(
                "\n",
                "{\"ruleset\":",
                "[1]",
                "{\"ruleset\":\"chess\"}",
                "{\"ruleset\":\"battle\",\"check\":\"blessing\"}",
                BLESSING + BLESSING,
                "x".repeat(100_000),
                BLESSING);
        Invocation run = Invocation.reading(input, "resolve");

        assertThat(run.out().lines().limit(6)).allMatch(line -> line.startsWith("{\"error\":\""));
        assertThat(run.out().lines().skip(6)).containsExactly(ODDS);
        assertThat(run.out()).containsSubsequence("column", "object", "battle", "focusWillpower", "each line", "limit");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anAnswerComesBeforeTheNextLineIsTyped() throws IOException {
        StringWriter out = new StringWriter();
        CompletableFuture<Integer> status;
        try (PipedOutputStream keyboard = new PipedOutputStream()) {
            PipedInputStream in = new PipedInputStream(keyboard);
            PrintWriter screen = new PrintWriter(new BufferedWriter(out), true);
            status = CompletableFuture.supplyAsync(() -> Main.run(in, screen, screen, false, "resolve"));
            keyboard.write((BLESSING + "\n").getBytes(StandardCharsets.UTF_8));

            await().untilAsserted(() -> assertThat(out.toString()).contains(ODDS));
        }
        assertThat(status.join()).isZero();
    }
}
