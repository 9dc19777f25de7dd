package dev.warptable.server.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.server.support.ServerFixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MetricsTest extends ServerFixture {
    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void aNewServerHasEverySeriesInTheDocsAndNoOtherWithEachCountAtZero() throws Exception {
        String table = Files.readString(Path.of("../docs/host/operations.md"))
                .replaceFirst("(?s).*\\| Series, after `warptable_` .*?\n(.*?)\n\n.*", "$1");
        List<String> documented = found("`(\\w+)`", String.join(" ", found("^\\|([^|]*)", table)));
        String scraped = get("/metrics").body();
        assertThat(found("^# TYPE warptable_(\\w+)(?<!_max) ", scraped))
                .contains("matches_halted_total")
                .containsExactlyInAnyOrderElementsOf(documented);
        assertThat(found("^warptable_\\w+_total(?:\\{.*})? (.*)", scraped)).containsOnly("0.0");
    }

    @Test
    void everyRefusalCodeInTheDocsIsCountedFromZero() throws Exception {
        String table = Files.readString(Path.of("../docs/build/protocol.md"))
                .replaceFirst("(?s).*\\| Code \\| Cause .*?\n(.*?)\n\n.*", "$1");
        assertThat(found(
                        "^warptable_refusals_total\\{code=\"REFUSAL_CODE_(\\w+)\"} 0",
                        get("/metrics").body()))
                .contains("LIMIT")
                .containsAll(found("`(\\w+)`", String.join(" ", found("^\\|([^|]*)", table))));
    }
}
