package dev.warptable.server.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Base64;
import org.junit.jupiter.api.Test;

/** Inputs on which a fuzzer once failed. */
class FuzzFindingsTest {
    @Test
    void aClientThatVanishesBetweenFragmentsIsNoFault() {
        assertThat(catchThrowable(
                        () -> FrameFuzzer.fuzzerTestOneInput(Base64.getDecoder().decode("xQGAAAAAAAAAAADFgf8A9A=="))))
                .isNull();
    }
}
