package dev.warptable.battle.psychic;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.field.Coherency;
import org.junit.jupiter.api.Test;

class DisciplinesTest {
    @Test
    void mindBurstClearsStatusesDrivesTheTargetBackAndTestsItsUnmodifiedLeadership() {
        var fight = battle(
                        red("seer").discipline("Telepathy"),
                        blue("squad").at(24, 25).under(STATUS_PINNED))
                .dice(6, 5, 1, 4, 4)
                .cast("Mind-burst", "seer");
        assertThat(fight.story())
                .containsSequence(
                        "Blue squad is no longer Pinned, after Mind-burst.",
                        "Blue squad rolls [1] to fall back.",
                        "Blue squad falls back.",
                        "Blue squad makes a Leadership check for Mind-burst: [4 4] = 8 against 7, failed.",
                        "Blue squad is Routed by Mind-burst.");
        assertThat(fight.model("squad").getPosition()).isEqualTo(point(24, 30));
    }

    @Test
    void mindBurstComesBeforeTheUnitsMoveAndSparesVehicles() {
        var fight = battle(
                red("seer").discipline("Telepathy"),
                red("other").at(5, 5),
                blue("squad"),
                blue("tank").vehicle().at(26, 30));
        assertThat(fight.refusal("power/mindburst", "seer", fight.units("target", "tank")))
                .contains("vehicle");
        assertThat(fight.move("seer", 20, 16).refusal("power/mindburst", "seer"))
                .contains("had its move");
    }

    @Test
    void tranquillityWeakensManifestingAndPsychicWeaponsButNotOtherChecks() {
        var fight = battle(
                red("monk").discipline("Thaumaturgy").wounds(5),
                blue("seer").discipline("Telekinesis").knows("Ward"),
                blue("squad").at(24, 30));
        assertThat(fight.refusal("power/tranquillity", "monk", fight.units("target", "squad")))
                .contains("with a Psyker");
        fight.dice(6, 5)
                .cast("Tranquillity", "monk", "seer")
                .pass()
                .toTurn(1, BLUE)
                .cast("Ward", "seer");
        assertThat(fight.told("Manifestation")).singleElement().asString().contains("against 5 (Tranquillity -2)");
        fight.shoot("seer", "monk").dice(6, 5, 6, 1, 1, 2).take("force", "seer");
        assertThat(fight.told("Force check")).singleElement().asString().contains("against 7,");
        assertThat(fight.told("from Immovable Force on"))
                .singleElement()
                .asString()
                .contains("needing 3+");
    }

    @Test
    void foresightLetsTheAttackerPickTheVictimForOneAttack() {
        var fight = battle(
                        red("guard").rifle(),
                        red("seer").discipline("Divination").at(10, 20),
                        blue("squad").count(2).and("chief"))
                .shoot("guard", "squad");
        fight.dice(1, 2, 5, 4).cast("Foresight's Blessing", "seer");
        assertThat(fight.decision().getSeat()).isEqualTo(RED);
        assertThat(fight.take("allocate", "squad", fight.order("chief")).models("squad"))
                .containsExactly("squad 1", "squad 2");
        assertThat(fight.effects()).isEmpty();
    }

    @Test
    void forceBarrierComesBeforeWeaponsAreDeclaredAndIsOfferedOnce() {
        var fight = battle(
                        red("a").rifle().gun("Pistol", "R: 12, FP: 1, RS: 4, D: 1"),
                        blue("seer").psyker("Force Barrier"))
                .shoot("a", "seer");
        assertThat(fight.offers("power/forcebarrier", "seer")).isTrue();
        assertThat(fight.pass().decision().getKind()).isEqualTo("attack.WEAPONS");
        assertThat(fight.dice(6, 6).pass().models("seer")).isEmpty();
    }

    @Test
    void forceBarrierIsAPsychicReactionThatLastsTheSubPhase() {
        var fight = battle(
                        red("a").rifle(),
                        red("b").rifle().at(24, 20),
                        blue("seer").discipline("Telekinesis"))
                .shoot("a", "seer");
        fight.dice(1, 2, 6, 6, 3).cast("Force Barrier", "seer").dice(6, 6, 3).shootOut("b", "seer");
        assertThat(fight.story())
                .containsSequence(
                        "Blue seer reacts with Force Barrier (1 reaction point left).",
                        "Blue seer manifests the Blessing Force Barrier on Blue seer.");
        assertThat(fight.told("Shrouded 3+ [3]): unharmed")).hasSize(2);
        assertThat(fight.toTurn(1, BLUE).effects()).isEmpty();
    }

    @Test
    void resurrectionMayRaiseItsOwnSlainFocusBeforeThePerils() {
        var fight = battle(red("guard").rifle(), blue("monk").discipline("Thaumaturgy"))
                .dice(6, 6)
                .shoot("guard", "monk")
                .dice(2, 2, 4)
                .cast("Resurrection", "monk");
        assertThat(fight.story())
                .containsSequence(
                        "Blue monk now has 1 wound.",
                        "Perils of the Warp strike Blue monk, as it rolled a double 2 to manifest Resurrection: Aetheric Feedback.");
        assertThat(fight.models("monk")).containsExactly("monk");
    }

    @Test
    void resurrectionRaisesOneChosenCasualtyInCoherency() {
        var fight = battle(
                        red("guard").count(3).rifle(),
                        blue("monk").discipline("Thaumaturgy").and("acolyte").count(3))
                .dice(6, 6, 6, 6, 6, 6)
                .shoot("guard", "monk")
                .pass();
        fight.cast("Resurrection", "monk").dice(4).take("restore", "acolyte 3");
        assertThat(fight.models("monk")).containsExactly("monk", "acolyte 3");
        var table = fight.inspect();
        assertThat(Coherency.holds(table, table.lineup().unit(fight.id("monk"))))
                .isTrue();
    }

    @Test
    void resurrectionFailsBelowAFour() {
        var fight = battle(red("guard").rifle(), blue("monk").discipline("Thaumaturgy"))
                .dice(6, 6)
                .shoot("guard", "monk")
                .dice(1, 2, 3)
                .cast("Resurrection", "monk");
        assertThat(fight.models("monk")).isEmpty();
    }

    @Test
    void cursedWhispersRollsItsShotsAndStunsWithAHit() {
        var fight = battle(red("seer").discipline("Telepathy"), blue("squad"))
                .dice(1, 1, 6, 1, 1, 3, 4)
                .shootOut("seer", "squad");
        assertThat(fight.story())
                .containsSubsequence(
                        "Cursed Whispers, 2 shots [6 1] needing 3+: 1 hit.", "Blue squad is Stunned by Stun.");
    }

    @Test
    void aPyromancerMayExplodeWhenSlain() {
        var fight = battle(
                        red("guard").rifle(),
                        blue("torch").discipline("Pyromancy"),
                        blue("near").at(25, 30),
                        blue("far").at(30, 30))
                .dice(6, 6, 4, 2)
                .shootOut("guard", "torch");
        assertThat(fight.told("from the explosion"))
                .containsExactly("1 hit from the explosion on Blue near [2] needing 2+: 1 wound.");
    }

    @Test
    void noRuleBoundsTheLeadershipCheckOfMindBurst() {
        var fight = battle(red("seer").psyker("Mind-burst"), blue("squad").rule("Unshakeable"))
                .dice(6, 5, 1, 4, 5)
                .cast("Mind-burst", "seer");
        assertThat(fight.told("Leadership check").get(0)).contains("9 against 7");
    }
}
