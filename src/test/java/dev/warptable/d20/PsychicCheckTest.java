package dev.warptable.d20;

import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;
import static dev.warptable.engine.Commands.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.engine.Commands;
import dev.warptable.engine.dice.Chance;
import dev.warptable.proto.d20.Loss;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PsychicCheckTest {
    /** Psyker B of the worked examples, casting a power of level 4. */
    private static Bout casting(String more, int... dice) {
        return aboutToCast(more).dice(dice).cast("arcane/fireshield");
    }

    private static Bout aboutToCast(String more) {
        var bo = new Person("Bo", 0)
                .is("arcane", 7, "Fire Shield, Magic Missile")
                .with(
                        "hitDice: 7, hitPoints: 38, abilities: {intelligence: 16, constitution: 14}, saves: {will: 5}, skills: {psychic sense: 3}")
                .with(more);
        return Bout.of(bo, new Person("Ally", 1).with("skills: {heal: 5}"), Person.foe(9));
    }

    @Test
    void theOddsQueryCountsThePsychicCheckAndADefensiveCast() {
        var bout = aboutToCast("");
        String cast = "cast/arcane/fireshield:" + bout.id("Bo");
        var plain = bout.referee.query(bout.state, 1, Commands.odds(bout.state.decision(), cast));
        assertThat(Commands.fractions(plain))
                .containsExactly("works 3/10", "perils 1/2", "backlash 1/4", "soul-drained 9/40");
        var guarded = bout.referee.query(
                bout.state, 1, Commands.odds(bout.state.decision(), cast, Commands.choice("manner", "defensively")));
        assertThat(Commands.fractions(guarded))
                .as("Concentration +2 against DC 19")
                .startsWith("works 3/50");
    }

    @Test
    void theCheckAddsPsychicSenseAndPsychicLevelAndManifestsOnTheDc() {
        assertThat(casting("", 15).manifested()).as("Z1").containsExactly("Fire Shield");
    }

    @Test
    void aNaturalOneIsNoAutomaticFailure() {
        assertThat(Bout.exploring(Person.ada("Mage Armor"))
                        .dice(1)
                        .by("Ada", "arcane/magearmor")
                        .manifested())
                .as("Z11")
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {14, 11})
    void shortByOneToFourWastesThePowerAndNothingMore(int face) {
        var bout = casting("", face);
        assertThat(bout.hp("Bo")).as("Z2").isEqualTo(38);
        assertThat(bout.fact("Bo", "arcane 7 spent")).isEqualTo("Fire Shield");
        assertThat(bout.manifested()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"10,13,25", "6,20,18"})
    void shortByFiveToNineIsBacklashWhichNothingReduces(int face, int damage, int left) {
        assertThat(casting("features: [{name: Hide, bonuses: [{to: [damage reduction], amount: 5}]}]", face, damage)
                        .hp("Bo"))
                .as("Z3, Z4")
                .isEqualTo(left);
    }

    @Test
    void shortByTenIsADaemonicAttackAndAPassedSaveCostsOnlyThePower() {
        var bout = casting("", 5, 19);
        assertThat(bout.dcs()).as("Z5").containsExactly(25, 24);
        assertThat(bout.hp("Bo")).isEqualTo(38);
    }

    @Test
    void aFailedSaveDrainsTwoConstitutionAndLeavesThePsykerDownAtMinusOne() {
        var bout = casting("temporaryHitPoints: 5", 5, 18);
        assertThat(bout.fact("Bo", "hit points")).as("Z6").isEqualTo("-1 of 31");
        assertThat(bout.total("Bo", "constitution")).isEqualTo(12);
        assertThat(bout.effects("Bo")).contains("Prone", "Dying");
    }

    @Test
    void aPsykerWhoBleedsToDeathRisesPossessedForTheGameMasterWithAllPowersAndTheConstitution() {
        var bout = casting("", 5, 18);
        for (int turn = 1; turn < 9; turn++) {
            assertThat(bout.until("Foe").dice(11).until("Ally").hp("Bo")).isEqualTo(-1 - turn);
        }
        bout.until("Foe").dice(11).act("end-turn");
        assertThat(bout.state.decision().getPrompt()).contains("What daemon", "ritual of two hours");
        assertThat(bout.state.decision().getSeat()).isEqualTo(Bout.GM);
        assertThat(bout.figure("Bo").getController()).as("Z7").isEqualTo(Bout.GM);
        assertThat(bout.fact("Bo", "hit points") + ", " + bout.fact("Bo", "constitution") + ", "
                        + bout.fact("Bo", "arcane 7"))
                .isEqualTo("38 of 38, 14, Magic Missile");
        assertThat(bout.act("rule", text("ruling", "A screamer"))
                        .until("Bo")
                        .state
                        .decision()
                        .getSeat())
                .isEqualTo(Bout.GM);
    }

    @Test
    void aPsykerWhoStabilisesKeepsTheDrainAndCannotBePossessed() {
        var bout =
                casting("", 5, 18).until("Foe").dice(50).until("Foe").dice(10).until("Foe");
        assertThat(bout.hp("Bo")).as("Z8").isEqualTo(-2);
        assertThat(bout.total("Bo", "constitution")).isEqualTo(12);
        assertThat(bout.damage("Bo", 9, "untyped").effects("Bo"))
                .contains("Dead")
                .doesNotContain("Possessed");
    }

    @Test
    void firstAidStopsTheBleeding() {
        assertThat(casting("", 5, 18).dice(10).act("first-aid").effects("Bo"))
                .contains("Stable")
                .doesNotContain("Soul-torn");
    }

    @Test
    void deathByBacklashIsOrdinary() {
        assertThat(casting("damage: 33", 10, 15).effects("Bo")).as("Z9").containsExactly("Dead");
    }

    @Test
    void aDrainToNoConstitutionPossessesAtOnce() {
        var bout = casting("abilities: {intelligence: 16, constitution: 2}", 5, 1);
        assertThat(bout.effects("Bo")).as("Z10").containsExactly("Possessed");
        assertThat(bout.total("Bo", "constitution")).isEqualTo(2);
    }

    private static JsonNode resolve(int level, int bonus, int will, String dice) {
        return new D20Ruleset()
                .resolve(Person.yaml(
                        "{check: psychic, powerLevel: %d, psychicLevel: 1, psychicSense: %d, willSave: %d, %s}"
                                .formatted(level, bonus - 1, will, dice)));
    }

    @Test
    void theDcIsFiveAndFiveForEachLevel() {
        for (int level = 0; level <= 9; level++) {
            assertThat(resolve(level, 5 * level, 0, "dice: [5]").get("outcome").asText())
                    .isEqualTo("manifests");
            assertThat(resolve(level, 5 * level, 0, "dice: [4]").get("outcome").asText())
                    .isEqualTo("fails");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0,4,2,1 0 0 0 0",
        "1,5,2,4/5 1/5 0 0 0",
        "1,9,2,1 0 0 0 0",
        "3,13,5,7/10 1/5 1/10 0 0",
        "4,10,5,3/10 1/5 1/4 1/40 9/40",
        "5,23,8,7/10 1/5 1/10 0 0",
        "9,30,12,1/20 1/5 1/4 1/10 2/5",
        "9,42,12,13/20 1/5 3/20 0 0"
    })
    void theExactOddsAreAsTheTableSays(int level, int bonus, int will, String odds) {
        assertThat(resolve(level, bonus, will, "").get("odds"))
                .map(JsonNode::asText)
                .containsExactly(odds.split(" ", -1));
    }

    @Test
    void resolveRulesOnListedDiceAndNamesWhatIsWrong() {
        assertThat(resolve(4, 10, 5, "dice: [10, 13, 2]")).hasToString("{\"outcome\":\"backlash\",\"damage\":13}");
        assertThat(resolve(4, 10, 5, "dice: [5, 18]")).hasToString("{\"outcome\":\"soulDrained\",\"damage\":0}");
        assertThatThrownBy(() -> resolve(4, 10, 5, "dice: [5]")).hasMessageContaining("too few dice");
        assertThatThrownBy(() -> resolve(10, 10, 5, "")).hasMessageContaining("from 0 to 9");
    }

    @Test
    void theOddsOfBleedingForNineTurnsAreAsTheTableSays() {
        long bleeding = IntStream.rangeClosed(1, 100)
                .filter(face ->
                        casting("", 5, 18).until("Foe").dice(face).until("Ally").hp("Bo") == -2)
                .count();
        assertThat(new Chance((long) Math.pow((double) bleeding, 9), (long) Math.pow(100, 9)))
                .isEqualTo(new Chance(387_420_489, 1_000_000_000));
    }

    @Test
    void aNaturalTwentyIsNoAutomaticSuccess() {
        assertThat(casting("skills: {psychic sense: -3}", 20).losses()).containsExactly(Loss.LOSS_PSYCHIC_CHECK);
    }

    @Test
    void theBleedingGoesOnWhenTimePassesOutsideInitiative() {
        var bout = Bout.exploring(Person.ada("Fireball").with("skills: {psychic sense: 0}"))
                .dice(1, 2)
                .by("Ada", "arcane/fireball");
        assertThat(bout.dice(11, 11).pass(2).hp("Ada")).isEqualTo(-3);
        assertThat(bout.dice(11, 11, 11, 11, 11, 11, 11).pass(100).effects("Ada"))
                .contains("Possessed");
    }

    private static Bout inRitual() {
        var bout = Bout.exploring(new Person("Ada", 0), Person.foe(9).with("conditions: [Possessed]"));
        return bout.intervene(Bout.GM, "ritual:" + bout.id("Foe"))
                .act("pass-time", number("amount", 100), choice("unit", "minutes"));
    }

    @Test
    void theDaemonTakesPhysicalFormAfterTwoHoursOfRitual() {
        var bout = inRitual()
                .act("pass-time", number("amount", 19), choice("unit", "minutes"))
                .pass(9);
        assertThat(bout.effects("Foe")).doesNotContain("Incarnate");
        assertThat(bout.pass(1).effects("Foe")).contains("Incarnate");
        assertThat(bout.state.decision().getPrompt()).contains("has taken physical form");
    }

    @Test
    void theRitualIsBrokenByActingOrByBeingUnableTo() {
        var moved = inRitual();
        moved.intervene(Bout.GM, "move:" + moved.id("Foe"));
        for (var bout : List.of(moved, inRitual().set("Foe", "Stunned"))) {
            assertThat(bout.act("pass-time", number("amount", 3), choice("unit", "hours"))
                            .effects("Foe"))
                    .doesNotContain("Ritual", "Incarnate");
        }
    }
}
