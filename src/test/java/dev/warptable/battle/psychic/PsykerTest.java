package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.ModelType;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PsykerTest {
    private static final String BOLT = "R: 18, FP: 1, RS: 4, D: 1, traits: [Psychic]";

    @Test
    void theTraitAloneGrantsNoPowerOrWeapon() {
        var fight = battle(red("seer").psyker(), blue("squad"));
        assertThat(fight.decision().getOptionsList())
                .extracting(Option::getId)
                .containsExactly("pass", "move:4", "rush:4");
        assertThat(fight.pass().decision().getKind()).isEqualTo("charges.SELECT");
    }

    @Test
    void aListedPowerIsLockedWithoutTheTrait() {
        var fight = battle(red("seer").psyker("Hex"), red("clerk").knows("Hex").at(10, 20), blue("squad"));
        assertThat(fight.offers("power/hex", "seer")).isTrue();
        assertThat(fight.refusal("power/hex", "clerk")).isEqualTo("Only a Psyker can use a psychic power or reaction.");
    }

    @Test
    void onlyAPsykerCanFireAPsychicWeapon() {
        var fight = battle(
                        red("seer").psyker().gun("Bolt", BOLT),
                        red("clerk").gun("Bolt", BOLT).at(18, 20),
                        blue("squad"))
                .toStage("shooting.SELECT");
        assertThat(fight.offers("shoot", "seer")).isTrue();
        assertThat(fight.offers("shoot", "clerk")).isFalse();
    }

    @Test
    void aPsychicWeaponShootsLikeAnyOtherWithNoTest() {
        var fight = battle(red("seer").psyker().gun("Bolt", BOLT), blue("squad"))
                .dice(3, 4)
                .shootOut("seer", "squad");
        assertThat(fight.story())
                .containsSequence(
                        "Red seer shoots at Blue squad.",
                        "Bolt, 1 shot [3] needing 3+: 1 hit.",
                        "1 hit from Bolt on Blue squad [4] needing 4+: 1 wound.");
    }

    @Test
    void aPsykerChoosesAnyOneOfItsPsychicWeapons() {
        var fight = battle(red("seer").psyker().gun("Bolt", BOLT).gun("Lash", BOLT), blue("squad"))
                .shoot("seer", "squad");
        assertThat(fight.decision().getOptions(0).getParameters(0).getChoice().getChoicesList())
                .containsExactly("Bolt", "Lash", "Hold fire");
        fight.take("fire", "seer", Commands.choice("" + fight.modelId("seer"), "Lash"));
        assertThat(fight.told("1 shot")).singleElement().asString().startsWith("Lash");
    }

    @Test
    void itFiresSeveralOnlyWhenARuleAllows() {
        var fight = battle(
                        red("seer")
                                .is(ModelType.WALKER)
                                .psyker()
                                .gun("Bolt", BOLT)
                                .gun("Lash", BOLT),
                        blue("squad"))
                .shootOut("seer", "squad");
        assertThat(fight.told("1 shot")).hasSize(2);
    }

    @Test
    void aPsychicWeaponDoesNotUseUpTheUnitsPower() {
        var fight = battle(red("seer").psyker("Foresight's Blessing").gun("Bolt", BOLT), blue("squad"))
                .shoot("seer", "squad");
        assertThat(fight.offers("power/foresightsblessing", "seer")).isTrue();
    }

    @Test
    void aRuleThatDestroysWeaponsPassesOverPsychicOnes() {
        var fight = battle(
                        red("witch").psyker("Rust Hex"),
                        blue("seer").psyker().gun("Bolt", BOLT).rifle())
                .dice(6, 5)
                .cast("Rust Hex", "witch")
                .pass();
        assertThat(fight.told("loses its")).containsExactly("Blue seer loses its Rifle.");
        fight.toTurn(1, BLUE).shootOut("seer", "witch");
        assertThat(fight.told("1 shot")).singleElement().asString().startsWith("Bolt");
    }

    @Test
    void aRuleAimedAtPsychicWeaponsDestroysOne() {
        var fight = battle(
                        red("witch").psyker("Unmake"),
                        blue("seer")
                                .psyker()
                                .gun("Bolt", BOLT)
                                .gun("Lash", BOLT)
                                .rifle())
                .dice(6, 5)
                .cast("Unmake", "witch")
                .pass();
        assertThat(fight.decision().getOptionsList())
                .extracting(Option::getLabel)
                .containsExactly("Bolt of seer", "Lash of seer");
        assertThat(fight.take("destroy/1", "seer").told("loses its")).containsExactly("Blue seer loses its Lash.");
    }

    @Test
    void forceIsAnOptionalCheckThatDoublesItsCharacteristic() {
        var fight = battle(red("seer").discipline("Telekinesis"), blue("squad"))
                .shoot("seer", "squad")
                .dice(3, 4)
                .take("force", "seer");
        assertThat(fight.told("Immovable Force, ")).singleElement().asString().contains("6 shots");
        var declined =
                battle(red("seer").discipline("Telekinesis"), blue("squad")).shootOut("seer", "squad");
        assertThat(declined.told("Immovable Force, "))
                .singleElement()
                .asString()
                .contains("3 shots");
        assertThat(declined.told("Force check")).isEmpty();
    }

    @Test
    void aDoubleOnAForceCheckIsPerilsAfterTheShots() {
        var fight = battle(red("seer").discipline("Telekinesis"), blue("squad"))
                .shoot("seer", "squad")
                .dice(5, 5, 1, 1, 1)
                .take("force", "seer");
        assertThat(fight.story())
                .containsSequence(
                        "Immovable Force, 3 shots [1 1 1] needing 3+: 0 hits.",
                        "Perils of the Warp strike Red seer, as it rolled a double 5 to channel through Immovable Force: Aetheric Feedback.");
    }

    @ParameterizedTest
    @CsvSource({"4,1", "5,0"})
    void anImmaterialWeaponWoundsAnathemaOnlyOnAFive(int face, int left) {
        var fight = battle(
                red("a").gun("Gaze", "R: 24, FP: 1, RS: 9, D: 1, traits: [Immaterial]"),
                blue("b").rule("Anathema"));
        assertThat(fight.dice(4, face).shootOut("a", "b").model("b").getWounds())
                .isEqualTo(left);
    }
}
