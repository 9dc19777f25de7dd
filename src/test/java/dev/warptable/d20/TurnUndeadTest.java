package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnUndeadTest {
    private static Person undead(String name, int column, int hitDice) {
        return new Person(name, column)
                .with("creature: undead, hitDice: " + hitDice)
                .foe();
    }

    /** Mystic 4 with Charisma +3: six attempts, and 2d6 + 7 hit dice. */
    private static Bout facing(Person... foes) {
        return Bout.of(Stream.concat(Stream.of(Person.psyker("Ada", 0, "mystic", 4, "")), Stream.of(foes))
                .toArray(Person[]::new));
    }

    @ParameterizedTest
    @CsvSource({"9,4,true", "9,5,false", "10,5,true", "20,8,true", "20,9,false", "3,3,false"})
    void theCheckSetsTheMostHitDiceThatYield(int face, int hitDice, boolean turned) {
        assertThat(facing(undead("Foe", 5, hitDice))
                        .dice(face, 6, 6)
                        .act("turn-undead")
                        .effects("Foe")
                        .contains("Turned"))
                .isEqualTo(turned);
    }

    @Test
    void theNearestYieldFirstUpToTheRollAndThoseOfHalfTheMysticsLevelAreDestroyed() {
        var bout = facing(undead("Near", 2, 2), undead("Next", 3, 5), undead("Far", 4, 3))
                .dice(10, 1, 1)
                .act("turn-undead");
        assertThat(Stream.of("Near", "Next", "Far").map(bout::effects))
                .containsExactly(List.of("Dead"), List.of("Turned"), List.of());
    }

    @Test
    void theLivingAndThoseBeyondSixtyFeetAreUntouched() {
        var bout = facing(Person.foe(5).with("hitDice: 1"), undead("Far", 13, 1))
                .dice(20, 6, 6)
                .act("turn-undead");
        assertThat(bout.effects("Foe")).containsExactly("Wielding");
        assertThat(bout.effects("Far")).isEmpty();
    }

    @Test
    void theTurnedSpendTheirTurnsFleeingAndTheRebukedCowerForTenRounds() {
        assertThat(facing(undead("Foe", 5, 3))
                        .dice(10, 1, 1)
                        .act("turn-undead")
                        .until("Ada")
                        .figure("Foe")
                        .getAt())
                .isEqualTo(Bout.square(17, 5));
        var bout = facing(undead("Foe", 5, 2)).dice(10, 1, 1).act("rebuke-undead");
        assertThat(bout.total("Foe", "armour class")).isEqualTo(8);
        assertThat(bout.until("Foe").story(1)).contains("Round 11.");
    }

    @Test
    void attemptsRunOutUntilARest() {
        var bout = facing(Person.foe(9));
        for (int i = 0; i < 6; i++) {
            bout.dice(1, 1, 1).act("turn-undead").until("Ada");
        }
        assertThat(bout.verbs()).doesNotContain("turn-undead", "rebuke-undead");
        assertThat(bout.intervene(Bout.GM, "rest", bout.who("figures", "Ada")).verbs())
                .contains("turn-undead");
    }
}
