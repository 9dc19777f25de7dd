package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.CheckKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerilsTest {
    private static Squad seer() {
        return red("seer").psyker("Hex", "Ward", "Dread Chorus").willpower(9).wounds(9);
    }

    @ParameterizedTest
    @CsvSource({"1,true,4,false", "2,true,0,true", "3,true,0,true", "4,true,0,true", "5,false,0,true", "6,false,4,false"
    })
    void aDoubleOnAManifestationCheckReadsTheTableAndLeavesThePassAlone(
            int face, boolean works, int wounds, boolean stunned) {
        var fight = battle(seer(), blue("squad")).dice(face, face).cast("Ward", "seer");
        assertThat(fight.effects().contains("Ward")).isEqualTo(works);
        assertThat(fight.model("seer").getWounds()).isEqualTo(9 - wounds);
        assertThat(fight.statuses("seer").contains(STATUS_STUNNED)).isEqualTo(stunned);
    }

    @ParameterizedTest
    @CsvSource({
        "1,false,4,false",
        "2,false,0,true",
        "3,false,0,true",
        "4,true,0,true",
        "5,true,0,true",
        "6,true,4,false"
    })
    void aDoubleOnAResistanceCheckStrikesTheCastersUnitAndNotTheDefenders(
            int face, boolean works, int wounds, boolean stunned) {
        var fight = battle(seer(), blue("squad")).dice(face, face).cast("Hex", "seer");
        assertThat(fight.effects().contains("Hex")).isEqualTo(works);
        assertThat(fight.model("seer").getWounds()).isEqualTo(9 - wounds);
        assertThat(fight.statuses("seer").contains(STATUS_STUNNED)).isEqualTo(stunned);
        assertThat(fight.statuses("squad")).isEmpty();
        assertThat(fight.models("squad")).hasSize(1);
    }

    @Test
    void eachDoubleOfACurseOnSeveralUnitsCounts() {
        var fight =
                battle(seer(), blue("a"), blue("b").at(24, 30)).dice(1, 1, 3, 3).cast("Dread Chorus", "seer", "a", "b");
        assertThat(fight.model("seer").getWounds()).isEqualTo(5);
        assertThat(fight.statuses("seer")).containsExactly(STATUS_STUNNED);
    }

    @Test
    void aRuptureUsesTheUnitsWillpowerNotTheFocussAndMaySlaySquadMates() {
        var fight = battle(seer().and("guard").count(8).willpower(7), blue("squad"))
                .dice(1, 1)
                .cast("Ward", "seer")
                .pass();
        assertThat(fight.models("seer")).containsExactly("seer", "guard 1", "guard 2");
        assertThat(fight.toTurn(1, BLUE).told("Leadership")).as("no panic").isEmpty();
    }

    @Test
    void aLeaderLendsItsWillpowerToARupture() {
        var fight = battle(seer().is(SubType.COMMAND).and("guard").willpower(5), blue("squad"))
                .dice(1, 1)
                .cast("Ward", "seer");
        assertThat(fight.told("Perils"))
                .singleElement()
                .asString()
                .endsWith("Warp Rupture, 4 wounds (13 less Willpower 9).");
    }

    @Test
    void onlyInvulnerableSavesStopARupture() {
        var fight = battle(seer().stat(Stat.SAV, 2).stat(Stat.INV, 5).rule("Feel No Pain (2+)"), blue("squad"))
                .dice(6, 6, 5, 4, 4, 6)
                .cast("Ward", "seer");
        assertThat(fight.story())
                .contains("Red seer takes 4 wounds (invulnerable save 5+ [5 4 4 6]): loses 2 wounds, 7 left.");
    }

    @Test
    void aWillpowerOfThirteenOrMoreSuffersNoWounds() {
        assertThat(battle(seer().willpower(14), blue("squad"))
                        .dice(1, 1)
                        .cast("Ward", "seer")
                        .model("seer")
                        .getWounds())
                .isEqualTo(9);
    }

    @Test
    void theEffectComesFirstAndIsCancelledIfTheRuptureKillsTheFocus() {
        var fight = battle(seer().wounds(1), red("guard").at(16, 20), blue("squad"))
                .dice(1, 1)
                .cast("Ward", "seer", "guard");
        assertThat(fight.story())
                .containsSubsequence(
                        "Ward takes effect on Red guard.",
                        "Red seer is destroyed.",
                        "Ward on Red guard is cancelled, as its Focus has left play.");
    }

    @Test
    void perilsThatComeFromNoCheckRollOneDie() {
        var fight = battle(seer().rifle(), blue("witch").psyker("Warp Snare"))
                .shoot("seer", "witch")
                .dice(6, 5, 6)
                .cast("Warp Snare", "witch");
        assertThat(fight.story())
                .containsSequence(
                        "Red seer rolls [6] for Perils.",
                        "Perils of the Warp strike Red seer, from Warp Snare: Warp Rupture, 4 wounds (13 less Willpower 9).");
    }

    @Test
    void perilsSayWhoRolledTheDoubleAndWhatWillpowerTheyWereReckonedFrom() {
        var fight = battle(seer(), blue("squad").rule("Fear (1)")).dice(6, 6).cast("Hex", "seer");
        var perils = fight.events(BattleEvent::hasPerils).get(0).getPerils();
        assertThat(perils.getRoller()).isEqualTo(fight.modelId("squad"));
        assertThat(perils.getCheck()).isEqualTo(CheckKind.CHECK_KIND_RESISTANCE);
        assertThat(perils.getCause()).isEqualTo("Hex");
        assertThat(perils.getWillpower()).isEqualTo(8);
        assertThat(perils.getModifiers(0).getSource()).isEqualTo("Fear");
    }
}
