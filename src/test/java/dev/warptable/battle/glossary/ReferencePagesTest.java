package dev.warptable.battle.glossary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The generated pages of the manual. {@code scripts/regenerate} runs this test with {@code -Dreference=write}. */
class ReferencePagesTest {
    private static final Path FOLDER = Path.of("../docs/reference");

    @Test
    @EnabledIfSystemProperty(named = "reference", matches = "write")
    void theyAreWritten() throws IOException {
        for (var page : ReferencePages.all().entrySet()) {
            Files.writeString(FOLDER.resolve(page.getKey()), page.getValue());
        }
    }
}
