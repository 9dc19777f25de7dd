package dev.warptable.battle.assault;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import org.junit.jupiter.api.Test;

class ChallengesTest {
    private static Fight meet(Squad hero, Squad rival) {
        return battle(
                        hero.sword().is(SubType.COMMAND),
                        rival.is(SubType.CHAMPION).sword().and("guard").inCombat())
                .toStage("challenge.ISSUE");
    }

    @Test
    void theWinnerOfTheFocusRollStrikesFirstWithAnExtraAttackAndAKillScoresTheLosersWounds() {
        var fight = meet(
                        red("a").rule("Duellist's Edge (2)"),
                        blue("b").wounds(2).is(SubType.HEAVY))
                .take("challenge", "a")
                .dice(1, 3, 6, 6, 6, 6)
                .take("accept", "b");
        assertThat(fight.story())
                .containsSubsequence(
                        "Red a makes a Focus roll: [1] (Combat Initiative +4, Duellist's Edge +2) = 7.",
                        "b of Blue b makes a Focus roll: [3] (Combat Initiative +4, Heavy -1) = 6.",
                        "Red a strikes first.",
                        "Red a strikes at Initiative 4 with Sword, 2 attacks [6 6] needing 4+: 2 hits.",
                        "Red a wins the challenge, for 2 points in the combat.");
        assertThat(fight.models("b")).containsExactly("guard");
    }

    @Test
    void theWinnerMayFightOnAndOtherwiseWhoeverDealtMoreScores() {
        var fight = meet(red("a").wounds(3), blue("b").wounds(3))
                .take("challenge", "a")
                .dice(6, 1, 6, 1, 6, 1)
                .take("accept", "b");
        assertThat(fight.decision().getSeat()).isEqualTo(RED);
        fight.dice(1, 6, 1, 1, 1).answer("again");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.told("Focus roll").get(3)).contains("wounds -1");
        assertThat(fight.pass().story()).contains("Red a wins the challenge, for 1 point in the combat.");
    }

    @Test
    void duellistsTakeNoPartInTheMainFight() {
        var fight = meet(red("a"), blue("b"))
                .take("challenge", "a")
                .take("accept", "b")
                .pass();
        assertThat(fight.told("strikes at")).hasSize(2);
    }

    @Test
    void refusingDisgracesAChampionUntilTheEndPhase() {
        var fight = meet(red("a").wounds(3), blue("b")).take("challenge", "a").answer("refuse");
        assertThat(fight.told("Blue b strikes at Initiative 1 with Sword"))
                .singleElement()
                .asString()
                .contains("needing 6+");
        assertThat(fight.toTurn(1, BLUE).stat("b", "WS")).isEqualTo("4");
    }

    @Test
    void whenTheActivePlayerPassesTheOtherMayInterveneForAPoint() {
        var fight = meet(red("a"), blue("b")).pass().take("heroic-intervention", "b");
        assertThat(fight.story())
                .containsSequence(
                        "Blue b reacts with Heroic Intervention (1 reaction point left).",
                        "b of Blue b issues a challenge.");
        assertThat(fight.offers("accept", "a")).isTrue();
    }
}
