package dev.warptable.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceExpressionTest {
    @ParameterizedTest
    @CsvSource({
        "2,0,0,2,2",
        "D3,1,3,0,D3",
        "2D6,2,6,0,2D6",
        "6+D3,1,3,6,D3+6",
        "2d10 + 3,2,10,3,2D10+3",
        "1d4-1,1,4,-1,D4-1"
    })
    void diceAreReadAndWrittenInOneForm(String text, int count, int sides, int bonus, String written) {
        assertThat(DiceExpression.parse(text))
                .isEqualTo(new DiceExpression(count, sides, bonus))
                .hasToString(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "D", "0D6", "D1", "101D6", "D1001", "2D6+", "1 2", "D6+D6", "99999999999", "1.5"})
    void anythingElseIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> DiceExpression.parse(text));
    }
}
