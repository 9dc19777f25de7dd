package dev.warptable.d100;

import static dev.warptable.d100.Person.foe;
import static dev.warptable.d100.Person.seer;
import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.d100.check.TestScore;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Query;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Choosing a rating, the Focus Power test and its phenomena. Smite fails on 46 at a rating of 3. */
class FocusPowerTest {
    private static final int MISS = 98;

    private final Fight fight = Fight.of(
            seer("Smite", "Assail", "Telekine Shield", "Dominate", "Precognitive Dodge", "Foreboding", "Molten Beam"),
            foe());

    @Test
    void eachUseStartsWithAChoiceOfEffectiveRating() {
        fight.dice(MISS).use("Smite", 2).until("Seer").dice(MISS).use("Smite", 3);
        assertThat(fight.story()).contains("Seer holds back to psy rating 2 of 3.", "Seer uses psy rating 3.");
    }

    @Test
    void aRatingAboveTheBaseIsAlwaysAPush() {
        assertThat(fight.dice(99).use("Smite", 4).story()).contains("Seer pushes by 1 to psy rating 4.");
    }

    @Test
    void pushingIsOptionalAndThePresetDoesNotPush() {
        assertThat(fight.dice(MISS).answer("power/smite").story()).contains("Seer uses psy rating 3.");
    }

    @Test
    void aRatingBelowOneIsRefused() {
        assertThat(fight.refusal(it -> it.use("Smite", 0))).endsWith("must be from 1 to 5, not 0.");
    }

    @Test
    void eachPointUnderTheBaseRatingGivesTen() {
        assertThat(fight.dice(MISS).use("Smite", 1).targets()).containsExactly(65);
    }

    @Test
    void eachPointOverTheBaseRatingCostsTen() {
        assertThat(fight.dice(99).use("Smite", 5).targets()).containsExactly(25);
    }

    @Test
    void potencyComesFromTheEffectiveRating() {
        assertThat(fight.dice(65, 6).use("Smite", 1).damage("Foe")).isEqualTo(6 + 1 - 3);
    }

    @Test
    void aPushOfMoreThanTwoIsRefusedAndNotClamped() {
        assertThat(fight.refusal(it -> it.use("Smite", 6)))
                .isEqualTo("The effective psy rating (base 3, Bound: may push by 2) must be from 1 to 5, not 6.");
    }

    @Test
    void everyUseTakesAnActionEvenWhenItsTestFails() {
        fight.dice(MISS).use("Smite", 3);
        assertThat(fight.state.decision().getPrompt()).isEqualTo("Seer has a Half Action.");
    }

    @Test
    void aFreePowerLeavesTheWholeTurn() {
        fight.dice(MISS).use("Precognitive Dodge", 3);
        assertThat(fight.verbs()).contains("run", "power/moltenbeam");
    }

    @Test
    void aFullPowerTakesTheWholeTurn() {
        assertThat(fight.dice(MISS).use("Dominate", 3).acting()).isEqualTo("Foe");
    }

    @Test
    void aReactionPowerCannotBeUsedAsAnAction() {
        assertThat(fight.refusal(it -> it.use("Foreboding", 3))).isEqualTo("Foreboding is a Reaction.");
    }

    @Test
    void theTestIsNormallyOfWillpower() {
        assertThat(fight.dice(46).use("Smite", 3).story())
                .contains("Seer tests Willpower for Focus Power: 46 against 45, 1 degree of failure.");
    }

    @Test
    void aPowerMayNameASkillInstead() {
        assertThat(fight.dice(MISS).use("Precognitive Dodge", 3).targets()).containsExactly(35 - 20);
    }

    @Test
    void thePowersDifficultyModifiesTheTest() {
        assertThat(fight.dice(MISS).use("Telekine Shield", 3).targets()).containsExactly(65);
    }

    @Test
    void theGameMasterMayAddASituationalModifierForOneRoll() {
        fight.intervene(
                Fight.GM, "modifier", fight.who("figures", "Seer"), choice("to", "focus power"), number("amount", -20));
        assertThat(fight.dice(MISS)
                        .use("Smite", 3)
                        .until("Seer")
                        .dice(MISS)
                        .use("Smite", 3)
                        .targets())
                .containsExactly(25, 45);
    }

    @Test
    void aPassManifestsThePowerAndAFailureDoesNot() {
        assertThat(fight.dice(46).use("Smite", 3).damage("Foe")).isZero();
        assertThat(fight.until("Seer").dice(45, 5).use("Smite", 3).damage("Foe"))
                .isEqualTo(5);
    }

    @Test
    void degreesOfSuccessMatterWhereThePowerSaysSo() {
        assertThat(fight.dice(41, 5).use("Assail", 3).conditions("Foe")).isEmpty();
        assertThat(fight.until("Seer").dice(31, 5, 1).use("Assail", 3).conditions("Foe"))
                .containsExactly("Prone");
    }

    @Test
    void aDoubleIsARollWhoseTwoDiceMatch() {
        assertThat(IntStream.rangeClosed(1, 100)
                        .filter(roll -> TestScore.of(50, roll, 0).isDouble()))
                .containsExactly(11, 22, 33, 44, 55, 66, 77, 88, 99, 100);
    }

    @Test
    void withoutAPushOnlyADoubleCausesPhenomena() {
        assertThat(fight.dice(43, 5).use("Smite", 3).rows()).isEmpty();
        assertThat(fight.until("Seer").dice(44, 4, 5).use("Smite", 3).rows()).containsExactly("4 Warp Echo");
    }

    @Test
    void aFailedTestCausesPhenomenaToo() {
        assertThat(fight.dice(88, 6).use("Smite", 3).rows()).containsExactly("6 Unholy Stench");
    }

    @Test
    void withAPushEveryRollButADoubleCausesPhenomena() {
        assertThat(fight.dice(87, 6).use("Smite", 4).rows()).containsExactly("6 Unholy Stench");
    }

    @Test
    void aBoundPsykersPushedDoubleCausesNone() {
        assertThat(fight.dice(88).use("Smite", 4).rows()).isEmpty();
    }

    @Test
    void thePhenomenonIsRolledBeforeThePowerResolves() {
        assertThat(fight.dice(44, 4, 5).use("Smite", 3).story())
                .containsSubsequence(
                        "Seer rolls 1d100 for Psychic Phenomena: 4.", "Seer's Smite manifests.", "Seer hits Foe.");
    }

    @Test
    void aPhenomenonThatFellsThePsykerCancelsThePower() {
        fight.dice(11, 80, 10, 2, 1, 1, 1).use("Smite", 3);
        assertThat(fight.story()).contains("Seer's Smite is lost before it can manifest.");
    }

    @Test
    void beingStunnedOrSearedDoesNotCancelThePowerInHand() {
        assertThat(fight.dice(44, 80, 19, 1, 1, 5).use("Smite", 3).damage("Foe"))
                .isEqualTo(5);
        assertThat(fight.until("Seer").refusal(it -> it.use("Smite", 3)))
                .isEqualTo("Seer cannot do that while Seared.");
    }

    @Test
    void theClassIsAFieldOfTheSheetSoASorcererCanBeBoundOrUnbound() {
        for (var kind : List.of("bound", "unbound")) {
            var sorcerer = Fight.of(seer("Smite").with("notes", "A sorcerer").psyker(3, kind), foe());
            assertThat(sorcerer.refusal(it -> it.use("Smite", 9))).containsIgnoringCase(" " + kind + ":");
        }
    }

    @Test
    void aBoundPsykerAddsNothingToTheTablePushedOrNot() {
        fight.dice(99, 3).use("Smite", 3).until("Seer").dice(MISS, 3).use("Smite", 5);
        assertThat(fight.rows()).containsExactly("3 Dark Foreboding", "3 Dark Foreboding");
    }

    private static Fight of(String kind) {
        return Fight.of(seer("Smite").psyker(3, kind), foe());
    }

    @Test
    void anUnboundPsykersDoubleRollsAtPlusTen() {
        assertThat(of("unbound").dice(99, 2).use("Smite", 3).rows()).containsExactly("12 Hoarfrost");
    }

    @Test
    void theClassCanRaiseThePushLimitToFourForUnboundAndThreeForDaemonic() {
        assertThat(of("unbound").refusal(it -> it.use("Smite", 8))).endsWith("from 1 to 7, not 8.");
        assertThat(of("daemonic").refusal(it -> it.use("Smite", 7))).endsWith("from 1 to 6, not 7.");
    }

    @Test
    void anUnboundPushRollsOnTheTableEvenOnADouble() {
        assertThat(of("unbound").dice(99, 1).use("Smite", 4).rows()).containsExactly("6 Unholy Stench");
    }

    @Test
    void theTableMayChooseThatAnUnboundPushedDoubleIsSafe() {
        var lenient =
                new Fight(Map.of("unboundPush", "nonDoubles"), seer("Smite").psyker(3, "unbound"), foe());
        assertThat(lenient.dice(99).use("Smite", 4).rows()).isEmpty();
    }

    @Test
    void anUnboundPushAddsFiveForEachPointInsteadOfTheTen() {
        assertThat(of("unbound").dice(MISS, 3).use("Smite", 6).rows()).containsExactly("18 Memory Worm");
    }

    @Test
    void anUnboundPushAddsAtMostTwenty() {
        assertThat(of("unbound").dice(MISS, 4).use("Smite", 7).rows()).containsExactly("24 Haunting Breeze");
    }

    @Test
    void aDaemonicPsykerIgnoresHisOwnPhenomenaButBystandersDoNot() {
        var daemonic = of("daemonic").dice(99, 38, 3, 3, 3, 3, 3, 90).use("Smite", 3);
        assertThat(daemonic.rows()).containsExactly("48 The Earth Protests");
        assertThat(daemonic.conditions("Seer")).isEmpty();
        assertThat(daemonic.conditions("Foe")).containsExactly("Prone");
    }

    @Test
    void aDaemonicPsykerStillSuffersPerils() {
        assertThat(of("daemonic").dice(99, 65, 19, 1, 1).use("Smite", 3).conditions("Seer"))
                .containsExactly("Seared");
    }

    @Test
    void aPsykerCanUseAPowerOutsideInitiativeAsOftenAsHeLikes() {
        var free = Fight.exploring(seer("Smite"), foe());
        String smite = "power/smite:" + free.id("Seer");
        free.dice(45, 4).intervene(1, smite).dice(45, 4).intervene(1, smite);
        assertThat(free.damage("Foe")).isEqualTo(8);
        assertThat(free.asking()).isEqualTo("scene.FREE");
    }

    @Test
    void theOddsQueryCountsEveryModifier() {
        var report = fight.referee.query(
                fight.state,
                1,
                Commands.odds(fight.state.decision(), "power/assail:" + fight.id("Seer"), number("rating", 4)));
        assertThat(report.getFacts(0).getValue()).isEqualTo("45");
        assertThat(Commands.fractions(report)).containsExactly("works 9/20", "phenomena 9/10", "perils 117/500");
    }

    @Test
    void withNoRatingTheOddsAreForEveryRatingAlsoOutsideInitiative() {
        var free = Fight.exploring(seer("Smite"), foe());
        var smite = Commands.intervention("power/smite:" + free.id("Seer"), List.of())
                .getIntervention();
        var report = free.referee.query(
                free.state,
                1,
                Query.newBuilder().setKind("odds").setIntervention(smite).build());
        assertThat(report.getOddsList())
                .filteredOn(row -> row.hasGiven() && row.getName().equals("phenomena"))
                .extracting(row -> row.getGiven().getNumber() + ": " + row.getFraction())
                .containsExactly("1: 1/10", "2: 1/10", "3: 1/10", "4: 9/10", "5: 9/10");
    }
}
