package dev.warptable.battle.challenge;

import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.entry.Gambit;
import dev.warptable.battle.state.Battle;
import dev.warptable.content.Names;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Option;
import dev.warptable.proto.Query;
import dev.warptable.proto.battle.SubPhase;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;

class GambitsTest {
    private static final String LUNGE = "rules: [{name: Lunge, gambit: {effects: [{modify: focus roll, add: 3}]}}]";

    private static Squad hero() {
        return red("a").sword().is(SubType.COMMAND).wounds(5);
    }

    private static Squad rival() {
        return blue("b").sword().is(SubType.CHAMPION).wounds(5).inCombat();
    }

    private static Fight faceOff(String pack, Squad hero, Squad rival) {
        return Scene.scene(hero, rival)
                .pack(pack)
                .start()
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b");
    }

    private static Fight faceOff(Squad hero, Squad rival) {
        return faceOff("rules: []", hero, rival);
    }

    private static Fight choose(Fight fight, String gambit) {
        return fight.take("gambit/" + Names.key(gambit), fight.decision().getSeat() == RED ? "a" : "b");
    }

    /** Red takes the Gambit, and Blue one that does nothing in the round. */
    private static Fight round(Squad hero, Squad rival, String gambit, Integer... dice) {
        return choose(choose(faceOff(hero, rival), gambit).dice(dice), "Test the Foe");
    }

    @Test
    void theChallengerChoosesFirstAndOpenlyAndTheOtherCannotChooseTheSame() {
        var fight = faceOff(hero(), rival());
        assertThat(fight.decision().getSeat()).isEqualTo(RED);
        assertThat(fight.decision().getOptionsList()).hasSize(9);
        choose(fight, "Guard Up");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.decision().getAudience()).isZero();
        assertThat(fight.decision().getPrompt()).contains("Its opponent has chosen Guard Up.");
        assertThat(fight.refusal("gambit/guardup", "b")).contains("The other duellist has chosen it.");
        assertThat(fight.refusal("gambit/feintandriposte", "b")).contains("chooses first");
    }

    @Test
    void inLaterRoundsWhoeverHasTheAdvantageChoosesFirst() {
        var fight = choose(choose(faceOff(hero(), rival()), "Taunt and Bait").dice(1, 6, 6), "Seize the Initiative");
        assertThat(fight.answer("again").decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.offers("gambit/seizetheinitiative", "b")).isTrue();
    }

    @Test
    void seizeTheInitiativeKeepsTheHigherOfTwoDice() {
        assertThat(round(hero(), rival(), "Seize the Initiative", 2, 5, 4).story())
                .contains(
                        "Red a makes a Focus roll: [2 5] keeping the 5 by Seize the Initiative (Initiative +4) = 9.",
                        "Red a strikes first.");
    }

    @Test
    void finishingBlowKeepsTheLowerAndHitsHarder() {
        var fight = round(hero(), rival(), "Finishing Blow", 6, 2, 1, 4, 1, 3);
        assertThat(fight.told("Red a makes a Focus roll").get(0)).contains("keeping the 2");
        assertThat(fight.model("b").getWounds()).isEqualTo(3);
    }

    @Test
    void flurryOfBlowsAddsD3AttacksOfWhichNoneDoesMoreThanOneDamage() {
        var fight = round(
                red("a").is(SubType.COMMAND).meleeWeapon("Axe", "D: 2, rules: [Critical Hit (6+)]"),
                rival(),
                "Flurry of Blows",
                6,
                1,
                2,
                6,
                6,
                6,
                6);
        assertThat(fight.told("Red a strikes at").get(0)).contains("4 attacks (Flurry of Blows +2");
        assertThat(fight.model("b").getWounds()).isEqualTo(1);
    }

    @Test
    void testTheFoeGivesTheNextRoundsFirstChoiceAndAdvantageAndNoMore() {
        var fight = round(hero(), rival(), "Taunt and Bait", 6, 1).answer("again");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        choose(choose(fight, "Guard Up"), "Taunt and Bait");
        assertThat(fight.told("makes a Focus roll")).hasSize(2);
        assertThat(fight.story()).contains("Blue b strikes first (Test the Foe).");
        assertThat(fight.answer("again").pass().pass().told("makes a Focus roll"))
                .hasSizeGreaterThan(2);
    }

    @Test
    void guardUpMakesOneAttackAndTurnsMissesIntoFocus() {
        var fight = choose(
                choose(faceOff(hero().stat(Stat.A, 3), rival().stat(Stat.A, 3)), "Guard Up")
                        .dice(6, 1, 1, 1, 4, 4, 5, 1),
                "Seize the Initiative");
        assertThat(fight.told("Red a strikes at").get(0)).contains("1 attack ", "needing 3+");
        assertThat(fight.told("Blue b strikes at").get(0)).contains("needing 5+: 1 hit");
        assertThat(fight.answer("again")
                        .pass()
                        .pass()
                        .told("Red a makes a Focus roll")
                        .get(1))
                .contains("Guard Up +2");
    }

    @Test
    void grandstandTurnsOutsideSupportIntoAttacks() {
        var fight = round(hero().and("friend"), rival(), "Grandstand", 6, 5, 1);
        assertThat(fight.told("a makes a Focus roll").get(0))
                .contains("keeping the 5")
                .endsWith("= 9.");
        assertThat(fight.told("Red a strikes at").get(0)).contains("4 attacks");
    }

    @Test
    void tauntAndBaitLowersSkillAndAttacksAndAddsAPointForEachUse() {
        var fight = round(
                hero().stat(Stat.WS, 6).stat(Stat.A, 4), rival().stat(Stat.A, 2), "Taunt and Bait", 6, 1, 4, 1, 1, 4);
        assertThat(fight.told("Red a strikes at").get(0)).contains("3 attacks", "needing 4+");
        choose(choose(fight.answer("again"), "Guard Up"), "Taunt and Bait");
        assertThat(fight.pass().told("wins the challenge").get(0)).contains("for 3 points");
    }

    @Test
    void tauntAndBaitTakesOneFromACharacteristicThatIsTheSame() {
        var fight = round(hero().stat(Stat.A, 2), rival().stat(Stat.A, 2), "Taunt and Bait", 6, 1);
        assertThat(fight.told("Red a strikes at").get(0)).contains("2 attacks", "needing 5+");
        assertThat(fight.pass().told("Taunt and Bait +1")).isEmpty();
    }

    @Test
    void tauntAndBaitLeavesACharacteristicThatIsLower() {
        var fight = round(hero().stat(Stat.A, 2), rival().stat(Stat.A, 4), "Taunt and Bait", 6, 1);
        assertThat(fight.told("Red a strikes at").get(0)).contains("3 attacks");
    }

    @Test
    void feintAndRiposteBarsOneGambitForTheRound() {
        var fight = choose(faceOff(hero(), rival()), "Feint and Riposte").take("bar/withdraw", "a");
        assertThat(fight.refusal("gambit/withdraw", "b")).contains("barred");
        choose(fight.dice(6, 1), "Guard Up").answer("again").pass();
        assertThat(fight.offers("gambit/withdraw", "b")).isTrue();
    }

    @Test
    void withdrawEndsTheChallengeWithNoPointsAndIsTheDefaultWhenBehind() {
        var fight = round(hero().stat(Stat.A, 3), rival(), "Withdraw", 1, 6, 6, 1, 6);
        assertThat(fight.told("Red a strikes at").get(0)).contains("1 attack ");
        assertThat(fight.pass().story()).contains("Red a withdraws, and the challenge scores nothing.");
        assertThat(fight.told("is a tie, 0 all")).hasSize(1);
    }

    @Test
    void aGambitEndsWithItsChallengeAndTouchesNoSquadMate() {
        var fight = choose(faceOff(hero().and("friend"), rival()), "Guard Up");
        var battle = fight.inspect();
        assertThat(CurrentStats.of(battle, battle.lineup().model(fight.modelId("a")), Stat.WS)
                        .value())
                .isEqualTo(5);
        assertThat(CurrentStats.of(battle, battle.lineup().model(fight.modelId("friend")), Stat.WS)
                        .value())
                .isEqualTo(4);
        assertThat(fight.untilTold("The combat of").effects()).isEmpty();
    }

    @Test
    void aStandingAnswerTakesTheFirstGambitThatIsOpen() {
        var fight = faceOff(hero(), rival())
                .intervene(BLUE, "standing-answers", Commands.choice("gambits", "Decide for me"))
                .pass();
        assertThat(fight.told("chooses the Gambit"))
                .containsExactly(
                        "Red a chooses the Gambit Seize the Initiative.", "Blue b chooses the Gambit Test the Foe.");
    }

    @Test
    void aModelHasAPacksGambitByItsRulesWargearOrPowers() {
        for (var hero : List.of(hero().rule("Lunge"), hero().gear("Lunge"), hero().knows("Lunge"))) {
            var fight = choose(faceOff(LUNGE, hero, rival()), "Lunge");
            assertThat(fight.pass().told("Red a makes a Focus roll").get(0)).contains("Lunge +3");
        }
        assertThat(faceOff(LUNGE, hero(), rival()).offers("gambit/lunge", "a")).isFalse();
    }

    @Test
    void aPackMayAddACommonGambitOrReplaceOne() {
        var common = LUNGE.replace("gambit: {", "gambit: {common: true, ");
        assertThat(faceOff(common, hero(), rival()).offers("gambit/lunge", "a")).isTrue();
        var fight = choose(faceOff(common.replace("Lunge", "Guard Up"), hero(), rival()), "Guard Up")
                .pass();
        assertThat(fight.told("Red a makes a Focus roll").get(0)).contains("Guard Up +3");
    }

    @Test
    void theBriefingSaysWhatEachGambitDoes() {
        var facts = faceOff(LUNGE, hero().rule("Lunge"), rival())
                .query(Query.newBuilder().setKind("briefing").build())
                .getFactsList();
        assertThat(facts)
                .anyMatch(fact -> fact.getName().equals("text/gambit/guardup")
                        && fact.getValue().contains("one attack"));
        assertThat(facts)
                .anyMatch(fact -> fact.getName().equals("text/gambit/lunge")
                        && fact.getValue().contains("focus roll raised by 3"));
    }

    @Test
    void noPackCanMakeAChallengeEndless() {
        var pack =
                "rules: [{name: Stalemate, gambit: {compulsory: true, effects: [{forbid: end duel}, {modify: focus total, set: 5}, {modify: duel attacks, set: 0}]}}]";
        assertThat(faceOff(pack, hero().rule("Stalemate"), rival().rule("Stalemate"))
                        .told("ends with neither ahead"))
                .hasSize(1);
    }

    @Test
    void aGambitThatCannotWorkIsRefused() {
        assertThatThrownBy(() -> faceOff("rules: [{name: Lunge, gambit: {once: battle}}]", hero(), rival()))
                .hasMessageContaining("a Gambit needs effects");
        assertThatThrownBy(
                        () -> faceOff("rules: [{name: Lunge, gambit: {effects: [{gain: Shredd}]}}]", hero(), rival()))
                .hasMessageContaining("no enforced rule");
    }

    @Test
    void aGambitIsValuedByWhatItDoesAgainstThisOpponent() {
        ToDoubleBiFunction<Squad, String> value = (rival, key) -> {
            var fight = faceOff(hero().stat(Stat.A, 2), rival);
            var odds = new DuelTrials(fight.inspect()).withGambit(fight.modelId("a"), key);
            return odds.kills() - odds.dies();
        };
        assertThat(value.applyAsDouble(rival(), "flurryofblows"))
                .isGreaterThan(value.applyAsDouble(rival(), "withdraw"));
        assertThat(value.applyAsDouble(rival().stat(Stat.T, 8), "finishingblow"))
                .isGreaterThan(value.applyAsDouble(rival().stat(Stat.T, 8), "flurryofblows"));
    }

    @Test
    void anyAnswersPlayOutBetweenDuellistsWithAnyOfTheBundledRulesOfChallenges() {
        var entries = Scene.PACK.rules().stream()
                .filter(entry ->
                        entry.gambit() != null || String.valueOf(entry.text()).contains("challenge"))
                .toList();
        var random = new SplittableRandom(1);
        int gambits = 0;
        for (int game = 0; game < 150; game++) {
            var squads =
                    List.of(hero().wounds(2).rifle("Pistol"), rival().wounds(2).rifle());
            for (var squad : squads) {
                for (int i = 0; i < 6; i++) {
                    var entry = entries.get(random.nextInt(entries.size()));
                    squad.rule(entry.example().toString()).trait(Objects.requireNonNullElse(entry.trait(), "Unique"));
                }
                squad.and(squad == squads.get(0) ? "friend" : "guard")
                        .is(SubType.CHAMPION)
                        .count(2);
            }
            var fight = Scene.battle(squads.get(0), squads.get(1))
                    .toStage("challenge.ISSUE")
                    .withSeededDice(game);
            while (fight.result() == null && fight.turn().getBattleTurn() < 3) {
                var options = fight.decision().getOptionsList();
                var option = options.get(random.nextInt(options.size()));
                gambits += option.getId().startsWith(Gambit.VERB_PREFIX) ? 1 : 0;
                assertThat(trials(fight.inspect(), option))
                        .allSatisfy(
                                odds -> assertThat(odds.kills() + odds.dies()).isBetween(0.0, 1.001));
                fight.answer(option.getId());
                assertThat(fight.entities())
                        .filteredOn(entity -> entity.getBattle().getEffect().getModel() != 0)
                        .allMatch(effect -> fight.turn().getSubPhase() == SubPhase.SUB_PHASE_CHALLENGE);
            }
        }
        assertThat(gambits).isGreaterThan(200);
    }

    private static List<DuelOdds> trials(Battle scratch, Option option) {
        var trials = new DuelTrials(scratch);
        return switch (option.getId().replaceAll("[/:].*", "")) {
            case "gambit" ->
                List.of(trials.withGambit(option.getSubjects(0), option.getId().replaceAll(".*/|:.*", "")));
            case "challenge", "heroic-intervention" ->
                trials.ifIssued(scratch.lineup().model(option.getSubjects(0)));
            case "accept" -> List.of(trials.ifAccepted(scratch.lineup().model(option.getSubjects(0))));
            case "again" -> List.of(trials.ifFoughtOn());
            default -> List.of();
        };
    }
}
