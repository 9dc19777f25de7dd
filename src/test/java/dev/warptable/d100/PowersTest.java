package dev.warptable.d100;

import static dev.warptable.d100.Person.foe;
import static dev.warptable.d100.Person.npc;
import static dev.warptable.d100.Person.seer;
import static dev.warptable.d100.Person.soldier;
import static dev.warptable.engine.Commands.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The powers that the worked examples leave out. */
class PowersTest {
    private static Person diviner(String power) {
        return seer(power).with("skills", Map.of("psyniscience", 10, "dodge", 0));
    }

    private static Person gunman() {
        return foe().with("weapons", List.of("Lasgun"));
    }

    @Test
    void spontaneousCombustionBurnsOneTarget() {
        var fight =
                Fight.of(seer("Spontaneous Combustion"), foe()).dice(54, 2, 35).use("Spontaneous Combustion", 3);
        assertThat(fight.damage("Foe")).isEqualTo(2 + 2 + 6 - 3 - 4);
    }

    @Test
    void hitsAfterTheFirstMayGoToOthersWithinTwoMetres() {
        var fight = Fight.of(
                        seer("Smite"), foe(), npc("Near").at(22), npc("Far").at(23))
                .dice(12)
                .use("Smite", 3);
        assertThat(fight.refusal(it -> it.answer("spread", it.who("target", "Far"))))
                .contains("not one of the candidates");
        fight.dice(5, 6).answer("spread", fight.who("target", "Near"));
        assertThat(List.of(fight.damage("Foe"), fight.damage("Near"))).containsExactly(5, 6);
    }

    @Test
    void infernoHitsFriendsTooAndRollsForEach() {
        var fight = Fight.of(seer("Inferno"), soldier().at(17), foe())
                .dice(35, 1, 1, 1, 2, 2, 1)
                .use("Inferno", 3);
        assertThat(List.of(fight.damage("Soldier"), fight.damage("Foe"))).containsExactly(8, 6);
    }

    @Test
    void aBlastAtAnExactPointOutOfRangeIsRefused() {
        assertThat(Fight.of(seer("Inferno"), foe())
                        .refusal(it ->
                                it.answer("power/inferno/point", number("rating", 1), Fight.exactly("centre", 21, 10))))
                .isEqualTo("That point is 11 m away, and Inferno reaches 10 m at that rating.");
    }

    @Test
    void aBlastCanBeDodgedOnlyFromNearItsEdge() {
        var near = Fight.of(seer("Inferno"), foe())
                .attentive()
                .dice(35, 30)
                .answer("power/inferno/point", Fight.exactly("centre", 19, 10));
        assertThat(near.answer("dodge").x("Foe")).isGreaterThan(22);
        var deep = Fight.of(seer("Inferno"), foe()).attentive().dice(22).use("Inferno", 4);
        assertThat(deep.refusal(it -> it.play(Fight.GM, Commands.answer(it.state.decision(), "dodge"))))
                .isEqualTo("The edge of the blast is too far away.");
    }

    @Test
    void moltenBeamDoublesItsPenetrationAtShortRange() {
        for (int x : new int[] {17, 18}) {
            var fight = Fight.of(
                    seer("Molten Beam"),
                    foe().with("armour", 12).with("wounds", 20).at(x));
            assertThat(fight.dice(45, 1).use("Molten Beam", 3).damage("Foe")).isEqualTo(x == 17 ? 12 : 6);
        }
    }

    @Test
    void shockwaveSparesThePsykerAndPushesItsVictims() {
        var fight = Fight.of(seer("Shockwave"), foe().at(12)).dice(45, 6).use("Shockwave", 3);
        assertThat(List.of(fight.damage("Seer"), fight.damage("Foe"))).containsExactly(0, 2);
        assertThat(fight.x("Foe")).isEqualTo(15);
    }

    @Test
    void crushCannotBeDodgedAndSnaresUntilItsVictimBreaksFree() {
        var fight =
                Fight.of(seer("Crush"), foe()).attentive().dice(45, 90, 5, 26).use("Crush", 3);
        assertThat(fight.damage("Foe")).isEqualTo(3);
        assertThat(fight.endTurn().verbs()).containsExactly("end-turn", "remedy/snared");
        assertThat(fight.dice(25).answer("remedy/snared").conditions("Foe")).isEmpty();
    }

    @Test
    void aKillByHaemorrhageAllowsAFreeRecastWithinFiveMetres() {
        var fight = Fight.of(
                seer("Haemorrhage"),
                foe().with("wounds", 0),
                npc("Near").at(25),
                npc("Far").at(14));
        fight.dice(35, 98).use("Haemorrhage", 3, fight.who("targets", "Foe"));
        assertThat(fight.refusal(it -> it.use("Haemorrhage", 3, it.who("targets", "Far"))))
                .isEqualTo("Far is too far from the last victim.");
        assertThat(fight.dice(35, 40).use("Haemorrhage", 3).damage("Near")).isEqualTo(5);
        assertThat(fight.verbs()).contains("move").doesNotContain("power/haemorrhage");
    }

    @Test
    void enfeebleStunsThenTiresOnEveryDoubleAndDoesNotStack() {
        var fight = Fight.of(seer("Enfeeble"), foe()).dice(45, 90).use("Enfeeble", 3);
        assertThat(fight.conditions("Foe")).containsExactly("Stunned", "Enfeebled");
        assertThat(fight.test("Foe", "strength", 23).test("Foe", "strength", 22).value("Foe", "fatigue"))
                .isEqualTo(1);
        assertThat(fight.endTurn().verbs()).doesNotContain("power/enfeeble");
    }

    @Test
    void lifeLeechTurnsToughnessDamageIntoUnnaturalToughness() {
        var fight = Fight.of(seer("Life Leech"), foe()).dice(35, 90, 7).use("Life Leech", 3);
        assertThat(fight.value("Foe", "toughness damage")).isEqualTo(10);
        assertThat(fight.effect("Seer", "Gorged").getAmount()).isEqualTo(3);
    }

    @Test
    void terrifyRollsShockAtTenForEachPointOfRating() {
        assertThat(Fight.of(seer("Terrify"), foe())
                        .dice(35, 90, 11)
                        .use("Terrify", 3)
                        .rows())
                .containsExactly("41 Recoiling");
    }

    @Test
    void misfortuneThinsArmourAndJamsAGunOnAnyMiss() {
        var fight = Fight.of(seer("Misfortune"), soldier("Lasgun").at(5), gunman())
                .dice(35, 90)
                .use("Misfortune", 3)
                .endTurn();
        assertThat(fight.dice(50, 5).answer("standard-attack/lasgun").damage("Foe"))
                .isEqualTo(8 - 3 - 2);
        assertThat(fight.endTurn()
                        .dice(60)
                        .answer("standard-attack/lasgun")
                        .sheet("Foe")
                        .getWeapons(0)
                        .getJammed())
                .isTrue();
    }

    @Test
    void enduranceHealsAndUnpinsOnceInTwelveHours() {
        var fight = Fight.of(
                        seer("Endurance").with("damage", 5),
                        soldier().with("damage", 1).at(12),
                        foe())
                .set("Soldier", "Pinned");
        fight.dice(35).use("Endurance", 3, fight.who("targets", "Soldier"));
        assertThat(List.of(fight.damage("Seer"), fight.damage("Soldier"))).containsExactly(3, 0);
        assertThat(fight.conditions("Soldier")).isEmpty();
        assertThat(fight.refusal(it -> it.use("Endurance", 3))).isEqualTo("Endurance can be used again in 12 hours.");
    }

    @Test
    void ironArmHardensAndSlows() {
        var fight = Fight.of(seer("Iron Arm"), gunman())
                .dice(25)
                .use("Iron Arm", 3)
                .test("Seer", "agility", 1)
                .test("Seer", "strength", 30);
        assertThat(fight.targets()).containsExactly(25, 25, 35);
        assertThat(fight.story()).contains("Seer tests Strength: 30 against 35, 2 degrees of success.");
        assertThat(fight.endTurn().dice(50, 5).answer("standard-attack/lasgun").damage("Seer"))
                .isEqualTo(8 - 5);
    }

    @Test
    void ofTwoPowersBonusesToOneThingOnlyTheHighestCounts() {
        var fight = Fight.of(seer("Iron Arm", "Life Leech"), gunman())
                .dice(25)
                .use("Iron Arm", 3)
                .until("Seer")
                .dice(35, 90, 8)
                .use("Life Leech", 2);
        assertThat(fight.dice(50, 5).answer("standard-attack/lasgun").damage("Seer"))
                .isEqualTo(8 - 3 - 3);
    }

    @Test
    void aTelekineShieldWearsAwayAndThenEnds() {
        var fight = Fight.of(seer("Telekine Shield"), gunman())
                .dice(10)
                .use("Telekine Shield", 3)
                .endTurn();
        assertThat(fight.dice(21, 4, 4).answer("semi-auto-burst/lasgun").damage("Seer"))
                .isEqualTo(2 + 3);
        assertThat(fight.sheet("Seer").getHeldList()).isEmpty();
    }

    @Test
    void prescienceHelpsAlliesOnlyWhileTheyAreInRange() {
        var fight = Fight.of(diviner("Prescience"), soldier().at(19), foe().at(40));
        fight.dice(10).use("Prescience", 3, fight.who("targets", "Soldier")).test("Soldier", "ballistic skill", 1);
        assertThat(fight.endTurn()
                        .answer("move")
                        .test("Soldier", "ballistic skill", 1)
                        .targets())
                .endsWith(41, 35);
    }

    @Test
    void forewarningHelpsEvasion() {
        var fight = Fight.of(diviner("Forewarning"), gunman())
                .attentive()
                .dice(10)
                .use("Forewarning", 3)
                .endTurn();
        assertThat(fight.dice(50, 41)
                        .answer("standard-attack/lasgun")
                        .answer("dodge")
                        .lastTarget())
                .isEqualTo(41);
    }

    @Test
    void forebodingIsAReactionWhoseDegreesCancelHits() {
        var fight = Fight.of(seer("Foreboding"), gunman())
                .attentive()
                .endTurn()
                .dice(1)
                .answer("semi-auto-burst/lasgun");
        assertThat(fight.dice(12, 5).use("Foreboding", 3).story()).contains("Seer evades all but 1 hit.");
    }

    @Test
    void precognitiveDodgeSpoilsShotsUntilThePsykersNextTurnEnds() {
        var fight = Fight.of(diviner("Precognitive Dodge"), gunman())
                .dice(10)
                .use("Precognitive Dodge", 3)
                .endTurn();
        assertThat(fight.dice(90)
                        .answer("standard-attack/lasgun")
                        .until("Foe")
                        .dice(90)
                        .answer("standard-attack/lasgun")
                        .targets())
                .endsWith(40, 55);
    }

    @Test
    void anEncounterFileCanAddAPowerInAFewLines() {
        var lullaby = Map.of(
                "name",
                "Lullaby",
                "text",
                "Sleep.",
                "action",
                "half",
                "test",
                "charm",
                "aim",
                "foes",
                "range",
                "10P",
                "then",
                List.of(Map.of("condition", Map.of("name", "unconscious", "rounds", "P"))));
        var fight =
                new Fight(Map.of("powers", List.of(lullaby)), seer().with("housePowers", List.of("lullaby")), foe());
        assertThat(fight.dice(1).use("Lullaby", 2).rounds("Foe", "Unconscious")).isEqualTo(2);
    }
}
