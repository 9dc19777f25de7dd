package dev.warptable.battle.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The generated pages of the manual. {@code scripts/regenerate} runs this test with {@code -Dreference=write}. */
class ReferencePagesTest {
    private static final Path FOLDER = Path.of("../docs/reference");

    @Test
    void thePagesSayWhatTheEntriesAndHooksSay() throws IOException {
        for (var page : ReferencePages.all().entrySet()) {
            Path file = FOLDER.resolve(page.getKey());
            if ("write".equals(System.getProperty("reference"))) {
                Files.writeString(file, page.getValue());
            }
            assertThat(file)
                    .as("%s is stale: run scripts/regenerate", page.getKey())
                    .usingCharset("UTF-8")
                    .hasContent(page.getValue());
        }
    }

    @Test
    void everyWindowIsExplained() {
        assertThat(ReferencePages.windows().map(PowerWording::moment)).noneMatch(words -> words.contains("window"));
    }
}
