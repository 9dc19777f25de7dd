package dev.warptable.battle.challenge;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
                .dice(3, 3, 6, 6, 6, 6)
                .take("accept", "b")
                .plainFaceOff();
        assertThat(fight.story())
                .containsSubsequence(
                        "Red a makes a Focus roll: [3] (Initiative +4, Duellist's Edge +2) = 9.",
                        "b of Blue b makes a Focus roll: [3] (Initiative +4, Heavy -1, Outside Support +2) = 8.",
                        "Red a strikes first.",
                        "Red a strikes at Initiative 4 with Sword, 2 attacks (the Focus roll +1) [6 6] needing 4+: 2 hits.",
                        "Red a wins the challenge, for 2 points in the combat (the victim's Wounds +2).");
        assertThat(fight.models("b")).containsExactly("guard");
    }

    @Test
    void theWinnerMayFightOnAndOtherwiseWhoeverDealtMoreScores() {
        var fight = meet(red("a").wounds(3), blue("b").wounds(3))
                .take("challenge", "a")
                .dice(6, 1, 1, 6, 1, 6, 1)
                .take("accept", "b")
                .take("gambit/feintandriposte", "a")
                .take("bar/withdraw", "a")
                .take("gambit/seizetheinitiative", "b");
        assertThat(fight.decision().getSeat()).isEqualTo(RED);
        fight.dice(1, 6, 1, 1, 1).answer("again").plainFaceOff();
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.told("makes a Focus roll").get(3)).contains("wounds lost -1");
        assertThat(fight.pass().story())
                .contains("Red a wins the challenge, for 1 point in the combat (wounds dealt +1).");
    }

    @Test
    void duellistsTakeNoPartInTheMainFight() {
        var fight = meet(red("a"), blue("b"))
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff()
                .pass();
        assertThat(fight.told("strikes at")).hasSize(2);
    }

    @Test
    void refusingDisgracesAChampionUntilTheEndPhase() {
        var fight = meet(red("a").wounds(3), blue("b")).take("challenge", "a").answer("refuse");
        assertThat(fight.told("Blue b strikes at Initiative 1 (Disgraced -3) with Sword"))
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

    @Test
    void aDisgracedChampionsWholeUnitStrikesAtInitiativeOne() {
        var fight = meet(red("a").wounds(3), blue("b")).take("challenge", "a").answer("refuse");
        assertThat(fight.told("Blue b strikes")).hasSize(2).allMatch(line -> line.contains("Initiative 1 (Disgraced"));
    }

    @Test
    void attackersRollAgainstTheWeaponSkillThatMostDefendersHaveNow() {
        Function<Squad, String> blow = rival -> battle(red("a").is(SubType.COMMAND), rival.inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .answer("refuse")
                .told("Red a strikes")
                .get(0);
        assertThat(blow.apply(blue("b").is(SubType.CHAMPION).and("guard").count(2)))
                .contains("needing 4+");
        assertThat(blow.apply(blue("b").is(SubType.CHAMPION))).contains("(target WS 2: Disgraced -2)", "needing 2+");
    }

    @Test
    void aDisgracedChampionDoesNotLowerTheLeadershipOfItsSquad() {
        var fight = battle(
                        red("a").is(SubType.COMMAND).is(ModelType.WALKER).wounds(9),
                        blue("b").is(SubType.CHAMPION).and("guard").count(2).inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .answer("refuse");
        assertThat(fight.told("losing the combat")).singleElement().asString().contains("against 6 (the margin -1)");
    }

    @Test
    void theReactivePlayerPicksAWeaponFirstEvenAsTheChallenger() {
        var fight = meet(red("a").meleeWeapon("Axe", "D: 1"), blue("b").meleeWeapon("Axe", "D: 1"))
                .pass()
                .take("heroic-intervention", "b")
                .take("accept", "a")
                .plainFaceOff();
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.pass().decision().getSeat()).isEqualTo(RED);
        assertThat(fight.pass().told("makes a Focus roll")).hasSize(2);
    }

    @Test
    void aFocusRollNamesWhatChangedTheInitiative() {
        var fight = battle(
                        red("a").is(SubType.COMMAND).meleeWeapon("Fist", "IM: '-2', D: 1"),
                        blue("b").is(SubType.CHAMPION).under(STATUS_STUNNED).inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .dice(3, 1)
                .take("accept", "b")
                .plainFaceOff();
        assertThat(fight.told("makes a Focus roll"))
                .containsExactly(
                        "Red a makes a Focus roll: [3] (Initiative +4, Fist -2) = 5.",
                        "Blue b makes a Focus roll: [1] (Initiative +4, Stunned -3) = 2.");
    }

    @Test
    void theRestPileInAtOnceWhenOnlyTheDuellistsTouch() {
        var fight = battle(
                        red("a").is(SubType.COMMAND).and("friend").spaced(-2),
                        blue("b").is(SubType.CHAMPION).and("guard").spaced(2).inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff();
        assertThat(fight.story()).containsSequence("b of Blue b accepts.", "Red a piles in.", "Blue b piles in.");
    }

    @Test
    void aModelThatTouchesOnlyALoneDuellistStrikesNoDistantUnit() {
        var fight = battle(
                        red("a").is(SubType.COMMAND)
                                .and("line")
                                .count(5)
                                .stat(Stat.I, 0)
                                .spaced(2.9),
                        blue("b").is(SubType.CHAMPION).at(22.9, 21),
                        blue("c").at(34.5, 21))
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff()
                .untilTold("The combat of");
        assertThat(fight.told("Red a strikes at Initiative 0"))
                .singleElement()
                .asString()
                .contains("2 attacks");
    }

    @Test
    void modelsLeaveALoneDuellistForTheMainFight() {
        var fight = battle(
                        red("a").is(SubType.COMMAND).and("first").and("second").spaced(2.9),
                        blue("b").is(SubType.CHAMPION).at(22.9, 21),
                        blue("c").at(25.8, 21))
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff()
                .untilTold("The combat of");
        assertThat(fight.told("Bare hands, 2 attacks ["))
                .singleElement()
                .asString()
                .startsWith("Red a");
    }

    @Test
    void noWeaponIsDeclaredWhenOnlyADuellistIsLeftToStrike() {
        var fight = battle(
                        red("a").is(SubType.COMMAND).and("friend").sword().meleeWeapon("Axe", "D: 1"),
                        blue("b").is(SubType.CHAMPION).inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff()
                .pass();
        assertThat(fight.decision().getKind()).isEqualTo("resolution.AFTERMATH");
    }

    @Test
    void duellistsDoNotCountWhenAskingWhoIsOutnumbered() {
        var fight = meet(
                        red("a").and("reaper").rule("Reaping Blow (1)").and("hero"),
                        blue("b").rule("Bulky (4)"))
                .take("challenge", "hero")
                .take("accept", "b")
                .plainFaceOff()
                .untilTold("The combat of");
        assertThat(fight.told("Red a strikes at Initiative 4 with Bare hands"))
                .hasSize(2)
                .allMatch(line -> line.contains("1 attack ["));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Heedless|2 points in the combat (the victim's Wounds +1, Command +1).",
                "Rite of Pure Thought|0 points in the combat (the victim's Wounds +1, Command +1, Rite of Pure Thought -2)."
            })
    void slayingACommanderScoresOneMoreUnlessItsDeathScoresNothing(String rule, String points) {
        var fight = meet(red("a"), blue("b").is(SubType.COMMAND).rule(rule))
                .take("challenge", "a")
                .dice(6, 1, 6, 6, 6, 6)
                .take("accept", "b")
                .plainFaceOff();
        assertThat(fight.told("wins the challenge")).singleElement().asString().endsWith(points);
    }

    /** Red has dealt one wound, and the combat has only what a release without Gambits kept of its challenge. */
    private static Fight storedAfterOneRound() {
        return meet(red("a").wounds(3), blue("b").wounds(3).meleeWeapon("Axe", "D: 1"))
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff()
                .dice(6, 1, 6, 1, 6)
                .pass()
                .withCombats(combat -> combat.clearDuel().clearRound());
    }

    @Test
    void aChallengeThatWasStoredBeforeGambitsScoresTheWoundsDealtSoFar() {
        assertThat(storedAfterOneRound().pass().told("wins the challenge"))
                .singleElement()
                .asString()
                .contains("Red a", "wounds dealt +1");
    }

    @Test
    void aChallengeThatWasStoredBeforeGambitsGoesOnWithAFaceOff() {
        var fight = storedAfterOneRound().answer("again");
        assertThat(fight.decision().getKind()).isEqualTo("gambit.CHOOSE");
        assertThat(fight.untilTold("wins the challenge")
                        .told("wins the challenge")
                        .get(0))
                .contains("wounds dealt +1");
    }
}
