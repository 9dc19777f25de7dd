package dev.warptable.d100;

import static dev.warptable.d100.Person.npc;
import static dev.warptable.d100.Person.seer;
import static dev.warptable.d100.Person.soldier;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.encounter.Presence;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each row. The soldier stands 3 m from the psyker, and the foe 10 m. */
class PerilsTest {
    private final Fight fight = Fight.of(
            seer("Smite", "Telekine Shield").with("armour", 2).with("weapons", List.of("Knife")),
            soldier("Lasgun").at(13),
            npc("Foe").with("strength", 51));

    private Fight row(int roll, int... dice) {
        return fight.dice(99, 75, roll).dice(dice).use("Smite", 3);
    }

    @Test
    void theGibberingStunsAndThatEndsThePsykersTurn() {
        assertThat(row(1, 46, 2).acting()).isEqualTo("Soldier");
        assertThat(fight.rounds("Seer", "Stunned")).isEqualTo(2);
    }

    @Test
    void warpBurnIgnoresArmourAndToughness() {
        assertThat(row(6, 2, 3, 1).damage("Seer")).isEqualTo(5);
        assertThat(fight.conditions("Seer")).containsExactly("Stunned");
    }

    @Test
    void aPsychicConcussionFellsThePsykerAndStunsOthers() {
        assertThat(row(10, 4, 1, 1, 1, 46).rounds("Seer", "Unconscious")).isEqualTo(4);
        assertThat(fight.acting()).isEqualTo("Foe");
    }

    @Test
    void aPsyBlastDropsThePsykerFromAHeight() {
        assertThat(row(14, 2, 2, 2, 4, 5).story()).anyMatch(line -> line.startsWith("Seer takes 7 to the head"));
    }

    @Test
    void soulSearBansPowersForAnHour() {
        assertThat(row(19, 2, 3).rounds("Seer", "Seared")).isEqualTo(720);
        assertThat(fight.value("Seer", "corruption")).isEqualTo(5);
    }

    @Test
    void breakingOutOfLockedInTakesAWholeTurnAndAWillpowerTest() {
        assertThat(row(25).endTurn().dice(36).endTurn().conditions("Seer")).contains("Locked In");
        assertThat(fight.endTurn().dice(35).endTurn().conditions("Seer")).containsExactly("Prone");
        assertThat(fight.acting()).isEqualTo("Soldier");
    }

    @Test
    void aPsykerOutOfTimeCannotBeAttackedAndComesBackTheWorse() {
        assertThat(row(31, 1, 2).endTurn().refusal(it -> it.answer("charge/unarmed", it.who("target", "Seer"))))
                .isNotBlank();
        assertThat(fight.figure("Seer").getPresence()).isEqualTo(Presence.PRESENCE_AWAY);
        assertThat(fight.endTurn().figure("Seer").getPresence()).isEqualTo(Presence.PRESENCE_STANDING);
        assertThat(Stream.of("toughness", "intelligence", "corruption").map(value -> fight.value("Seer", value)))
                .containsExactly(34, 34, 2);
    }

    @Test
    void aMirrorHasNothingToReflectOfAFailedTest() {
        assertThat(row(39).damage("Seer")).isZero();
    }

    @Test
    void aMirroredHelpfulPowerBurnsInstead() {
        assertThat(fight.dice(11, 75, 39, 4).use("Telekine Shield", 3).damage("Seer"))
                .isEqualTo(4 + 5 - 3);
        assertThat(fight.conditions("Seer")).isEmpty();
    }

    @Test
    void warpWhispersCorruptAndSapTheWillByTheSameAmount() {
        row(47, 1, 1, 1, 1, 25, 16, 3, 2);
        assertThat(Stream.of("corruption", "willpower damage").map(value -> fight.value("Soldier", value)))
                .containsExactly(3, 3);
        assertThat(fight.value("Seer", "willpower damage")).isEqualTo(7);
    }

    @Test
    void viceVersaSwapsMindsAndSeatsButNotStrength() {
        assertThat(row(56, 2, 1, 2, 3).state.decision().getSeat()).isEqualTo(Fight.GM);
        assertThat(fight.until("Foe").state.decision().getSeat()).isEqualTo(1);
        assertThat(fight.verbs()).contains("power/smite");
        assertThat(fight.test("Foe", "willpower", 1).test("Foe", "strength", 1).targets())
                .endsWith(45, 51);
        assertThat(fight.value("Seer", "intelligence damage")).isEqualTo(3);
        assertThat(fight.until("Foe").state.decision().getSeat()).isEqualTo(Fight.GM);
    }

    @Test
    void aSwapEndsWhenEitherBodyDies() {
        assertThat(row(56, 1, 9, 2, 3).set("Soldier", "Dead").conditions("Seer"))
                .isEmpty();
    }

    @Test
    void withNobodyToSwapWithThePsykerIsLeftCatatonic() {
        var alone = Fight.of(seer("Smite"), npc("Foe").at(61))
                .dice(99, 75, 56, 2, 3, 4, 5)
                .use("Smite", 3);
        assertThat(alone.rounds("Seer", "Catatonic")).isEqualTo(2);
        assertThat(Stream.of("willpower damage", "intelligence damage", "corruption")
                        .map(value -> alone.value("Seer", value)))
                .containsExactly(3, 4, 5);
    }

    @Test
    void aSummonedDaemonActsAtOnceHuntsOnlyThePsykerAndLeavesIfHeDies() {
        assertThat(row(59, 2, 2, 2, 1).acting()).isEqualTo("Lesser Daemon");
        assertThat(fight.verbs()).containsExactly("charge/claws");
        assertThat(fight.rounds("Lesser Daemon", "Summoned")).isEqualTo(1 + 3 - 1);
        fight.set("Seer", "Dead");
        assertThat(fight.figure("Lesser Daemon").getPresence()).isEqualTo(Presence.PRESENCE_REMOVED);
    }

    @Test
    void rendingTheVeilIsFearTwoForOthersAndFearFourForThePsyker() {
        assertThat(row(68, 5, 2, 1, 1).targets()).containsExactly(45, 25, 15);
    }

    @Test
    void underABloodRainEveryPowerAlsoRollsPerils() {
        assertThat(row(73, 1, 1, 1, 1, 1, 2, 1, 36, 3).conditions("Soldier")).containsExactly("Prone");
        assertThat(fight.value("Seer", "corruption")).isEqualTo(4);
        assertThat(fight.until("Seer").dice(98, 39).use("Smite", 3).rows())
                .endsWith("73 Blood Rain", "39 Psychic Mirror");
    }

    @Test
    void aCataclysmicBlastStripsThePsykerWhoAloneCannotDodgeIt() {
        fight.attentive();
        assertThat(row(79, 4, 8).state.decision().getPrompt()).startsWith("Soldier is hit by Cataclysmic Blast");
        assertThat(fight.dice(1, 2).answer("dodge").damage("Seer")).isEqualTo(5);
        assertThat(fight.sheet("Seer").getWeaponsList()).isEmpty();
        assertThat(fight.value("Seer", "body armour")).isZero();
        assertThat(fight.rounds("Seer", "Seared")).isEqualTo(2 * 720);
    }

    @Test
    void aMassIncursionScarsThoseWhoFailAndSetsADaemonOnThoseWhoPass() {
        row(83, 3, 26, 1, 2, 3, 15, 4);
        assertThat(Stream.of("corruption", "insanity", "willpower damage").map(value -> fight.value("Seer", value)))
                .containsExactly(1, 2, 3);
        assertThat(fight.effect("Minor Daemon", "Summoned").getAbout()).isEqualTo(fight.id("Soldier"));
    }

    @Test
    void aRealityQuakeIgnoresArmourAndIsHalvedForTheWarded() {
        var quake = Fight.of(seer("Smite").with("armour", 9), npc("Foe").at(12).trait("warded"));
        quake.dice(99, 75, 87, 1, 1, 1, 5, 6, 5, 6).use("Smite", 3);
        assertThat(List.of(quake.damage("Seer"), quake.damage("Foe"))).containsExactly(8, 3);
    }

    @Test
    void losingAGrandIncursionHandsThePsykerToTheGameMasterAndHisDeathFreesTheDaemon() {
        assertThat(row(91, 90, 30, 1, 1, 2, 2).rounds("Seer", "Possessed")).isEqualTo(2 * 720);
        assertThat(fight.targets()).containsExactly(45, 25, 40);
        assertThat(fight.state.decision().getSeat()).isEqualTo(Fight.GM);
        assertThat(fight.dice(1, 1).edit("Seer", "toughness", 0).story()).contains("Major Daemon enters (warp).");
    }

    @Test
    void winningAGrandIncursionTaintsBothTablesForGood() {
        assertThat(row(91, 10, 90, 2, 2).value("Seer", "toughness damage")).isEqualTo(4);
        assertThat(fight.until("Seer").dice(99, 65, 29).use("Smite", 3).rows())
                .endsWith("75 Perils of the Warp", "39 Psychic Mirror");
    }

    @Test
    void fateCannotSaveAPsykerFromAnnihilationAndADaemonMayTakeHisPlace() {
        var doomed = Fight.of(seer("Smite").with("fateThreshold", 2).with("fate", 0), npc("Foe"));
        doomed.dice(99, 75, 100, 45, 1, 1).use("Smite", 3);
        assertThat(doomed.figure("Seer").getPresence()).isEqualTo(Presence.PRESENCE_DEAD);
        assertThat(doomed.x("Lesser Daemon")).isEqualTo(10);
        assertThat(row(100, 46).scene().getFiguresCount()).isEqualTo(3);
    }
}
