package dev.warptable.content;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"Mind-Burst,mind burst", "Seer’s Gift,seer's gift", "Æther,aether", "Élan,elan", "` Psyker`,psyker"
            })
    void spellingsOfOneNameMatch(String one, String other) {
        assertThat(Names.key(one)).isEqualTo(Names.key(other));
        assertThat(Names.same(one, other)).isTrue();
    }

    @Test
    void differentNamesDoNot() {
        assertThat(Names.same("Heavy", "Heedless")).isFalse();
        assertThat(Names.same("Heavy", "Light")).isFalse();
    }

    @Test
    void aTidyNameIsOneLineWithoutControlCharacters() {
        assertThat(Names.tidy(" Red\n\u001b[31m\u00a0Guard\u200b ")).isEqualTo("Red [31m Guard");
    }
}
