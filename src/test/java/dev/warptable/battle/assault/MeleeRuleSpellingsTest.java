package dev.warptable.battle.assault;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms that the list builders' catalogue gives to melee rules. */
class MeleeRuleSpellingsTest {
    private static String woundRoll(Squad hater, Squad enemy) {
        return battle(hater.sword(), red("idle").at(3, 3), enemy.inCombat())
                .dice(6, 1)
                .untilTold("from Sword")
                .told("from Sword")
                .get(0);
    }

    private static Fight charge(Squad charger, Squad target, Integer... dice) {
        return battle(charger.sword(), target.sword().at(20, 21.5)).dice(dice).charge("a", "b");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Infantry, Cavalry, Automata|CAVALRY|3",
                "Infantry, Cavalry, Automata|WALKER|4",
                "Walkers and Automata|AUTOMATA|3",
                "All Models that do not have the Automata Type|WALKER|3",
                "All Models that do not have the Automata Type|AUTOMATA|4",
                "not Infantry or Walker|WALKER|4"
            })
    void hatredTakesAListOrAnException(String hated, ModelType type, int needed) {
        assertThat(woundRoll(red("a").rule("Hatred (" + hated + ")"), blue("b").is(type)))
                .contains("needing " + needed + "+");
    }

    @Test
    void hatingAnEnemyForTwoReasonsStillAddsOne() {
        assertThat(woundRoll(
                        red("a").rule("Hatred (Infantry, Psyker)"), blue("b").psyker()))
                .contains("needing 3+");
        assertThat(woundRoll(
                        red("a").rule("Hatred (Infantry)").rule("Hatred (Psyker)"),
                        blue("b").psyker()))
                .contains("needing 3+");
        assertThat(woundRoll(
                        red("a").rule("Hatred (Walker)").rule("Hatred (Psyker)"),
                        blue("b").psyker()))
                .contains("needing 3+");
    }

    @Test
    void impactRaisesToughnessUntilTheAssaultPhaseEnds() {
        var fight = charge(red("a").rule("Impact (T)"), blue("b"), 1, 6, 1);
        assertThat(fight.told("from Sword on Red a")).singleElement().asString().contains("needing 5+");
        assertThat(fight.toTurn(1, BLUE).stat("a", "T")).isEqualTo("4");
    }

    @Test
    void impactRaisesLeadershipForTheCombatsCheckButNotInTheEndPhase() {
        var fight = charge(red("a").rule("Impact (LD)"), blue("b").count(2), 1, 1, 1, 6, 5)
                .toTurn(1, BLUE);
        assertThat(fight.told("losing the combat").get(0)).contains("Impact +1");
        assertThat(fight.told("check for shaking off Routed"))
                .singleElement()
                .asString()
                .doesNotContain("Impact");
    }

    @Test
    void impactRaisesWeaponSkillOnlyInTheModelsOwnAttacks() {
        var fight = charge(red("a").rule("Impact (WS)"), blue("b"));
        assertThat(fight.told("Red a strikes at").get(0)).contains("needing 3+");
        assertThat(fight.told("Blue b strikes at").get(0)).contains("needing 4+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Duelist's Edge (2)", "Duellists Edge (2)", "Duellist’s Edge (2)"})
    void duellistsEdgeWorksHoweverItIsSpelt(String rule) {
        var fight = battle(
                        red("a").is(SubType.COMMAND).rule(rule),
                        blue("b").is(SubType.CHAMPION).inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff();
        assertThat(fight.told("makes a Focus roll").get(0)).contains("Duellist's Edge +2");
    }
}
