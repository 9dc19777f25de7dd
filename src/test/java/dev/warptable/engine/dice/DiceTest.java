package dev.warptable.engine.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void keyedDiceMatchAnIndependentDerivation() {
        // From Python's hmac module, by the derivation in KeyedDice's comment.
        var dice = KeyedDice.seeded(7);
        assertThat(IntStream.range(0, 20).map(i -> dice.roll(6)))
                .containsExactly(1, 5, 1, 6, 4, 2, 4, 2, 2, 2, 1, 4, 3, 1, 4, 3, 3, 2, 1, 6);
    }

    @Test
    void seekingRepeatsTheFaces() {
        var dice = KeyedDice.seeded(1);
        var faces = IntStream.range(0, 40).map(i -> dice.roll(100)).boxed().toList();
        dice.seek(0);
        assertThat(IntStream.range(0, 40).map(i -> dice.roll(100))).isEqualTo(faces);
    }

    @Test
    void wordsThatWouldBiasADieAreSkipped() {
        // Taking every word modulo 40,000 would put 78% of faces at or below 25,536, not 64%.
        var dice = KeyedDice.seeded(2);
        long low = IntStream.range(0, 10_000)
                .filter(i -> dice.roll(40_000) <= 25_536)
                .count();
        assertThat(low).isBetween(6_200L, 6_600L);
    }

    @Test
    void oddsWeighRollsThatHappenOnlySometimes() {
        var odds = Odds.of(dice -> dice.roll(6) == 6 && dice.roll(4) > 1);
        assertThat(odds.that(hit -> hit)).hasToString("1/8");
        assertThat(odds.that(hit -> true)).hasToString("1");
        assertThat(odds.that(hit -> false)).hasToString("0");
    }

    @Test
    void listedDiceRefuseAFaceThatTheDieLacks() {
        assertThatThrownBy(() -> new ListedDice(List.of(7)).roll(6)).hasMessage("die 1 is a D6 and cannot show 7");
    }
}
