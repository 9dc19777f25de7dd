package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.proto.battle.Deed;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CurseTest {
    private static Squad seer() {
        return red("seer").psyker("Hex", "Dread Chorus").willpower(9);
    }

    @Test
    void theTargetsOwnerRollsAndAPassResists() {
        var fight = battle(seer(), blue("squad")).dice(3, 4).cast("Hex", "seer");
        assertThat(fight.story())
                .containsSequence(
                        "Red seer manifests the Curse Hex on Blue squad.",
                        "Blue squad makes a Resistance Check: [3 4] = 7 against 7, passed.",
                        "Hex has no effect.");
        assertThat(fight.unit("seer").getDeedsList()).contains(Deed.DEED_USED_POWER);
    }

    @Test
    void aFailedCheckAppliesTheEffects() {
        assertThat(battle(seer(), blue("squad")).dice(3, 5).cast("Hex", "seer").stat("squad", "BS"))
                .isEqualTo("3 (Hex -1)");
    }

    @Test
    void theTargetIsAlwaysAnEnemyInSight() {
        var fight = scene(seer(), blue("squad"), blue("hidden").at(30, 20))
                .terrain(Terrain.Kind.SOLID, 24, 18, 26, 22)
                .start();
        assertThat(fight.refusal("power/hex", "seer", fight.units("target", "seer")))
                .isEqualTo("A Curse must target an enemy.");
        assertThat(fight.refusal("power/hex", "seer", fight.units("target", "hidden")))
                .isEqualTo("The Focus cannot see the target.");
    }

    @Test
    void aUnitResistsOnItsLowestWillpower() {
        var fight = battle(seer(), blue("squad").willpower(10).and("thrall").willpower(5))
                .dice(2, 4)
                .cast("Hex", "seer");
        assertThat(fight.told("Resistance"))
                .containsExactly("thrall of Blue squad makes a Resistance Check: [2 4] = 6 against 5, failed.");
    }

    static Stream<Squad> ledSquads() {
        Supplier<Squad> squad = () -> blue("squad").and("leader").willpower(9);
        return Stream.of(
                squad.get().is(SubType.SERGEANT),
                squad.get().is(SubType.COMMAND),
                squad.get().is(ModelType.PARAGON));
    }

    @ParameterizedTest
    @MethodSource("ledSquads")
    void theDefenderMayUseASergeantCommandOrParagonInstead(Squad squad) {
        var fight = battle(seer(), squad).cast("Hex", "seer");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.dice(3, 5).take("check", "leader").told("Resistance"))
                .singleElement()
                .asString()
                .endsWith("8 against 9, passed.");
    }

    @Test
    void theDefenderMayAlsoKeepToTheLowest() {
        var fight = battle(seer(), blue("squad").and("leader").willpower(9).is(SubType.SERGEANT))
                .cast("Hex", "seer");
        assertThat(fight.dice(3, 5).take("check", "squad").effects()).containsExactly("Hex");
    }

    @Test
    void eachTargetUnitMakesItsOwnCheck() {
        var fight = battle(seer(), blue("a"), blue("b").at(24, 30), blue("c").at(28, 30))
                .dice(6, 5, 1, 2, 4, 5)
                .cast("Dread Chorus", "seer", "a", "b", "c");
        assertThat(Stream.of("a", "b", "c").map(fight::statuses))
                .containsExactly(List.of(STATUS_SUPPRESSED), List.of(), List.of(STATUS_SUPPRESSED));
    }

    @Test
    void theCheckUsesCurrentWillpowerWhichOnlyTheLargestFearLowers() {
        var fight = battle(
                        seer().rule("Fear (1)"),
                        red("horror").rule("Fear (2)").at(24, 20),
                        red("far").rule("Fear (3)").at(40, 5),
                        blue("squad"))
                .dice(2, 4)
                .cast("Hex", "seer");
        assertThat(fight.told("Resistance")).singleElement().asString().endsWith("6 against 5 (Fear -2), failed.");
    }

    @Test
    void willpowerZeroFailsWithNoRollAndSoNoPerils() {
        var fight = battle(seer(), blue("squad").willpower(0)).dice(1, 1).cast("Hex", "seer");
        assertThat(fight.effects()).containsExactly("Hex");
        assertThat(fight.told("Perils")).isEmpty();
    }

    @Test
    void aUnitResistsOnItsLowestCurrentWillpowerAndNotItsLowestPrinted() {
        var fight = battle(
                        red("seer").psyker("Hex"),
                        blue("squad").and("thrall").willpower(8).rule("Weak Mind"))
                .dice(2, 4)
                .cast("Hex", "seer");
        assertThat(fight.effects()).containsExactly("Hex");
    }

    @Test
    void oneAndTheSameModelOfTheTargetMustBeInRangeAndSeen() {
        var fight = scene(
                        red("seer").psyker("Hex"),
                        blue("squad").count(2).at(20, 30).spaced(20),
                        blue("open").at(10, 20))
                .terrain(Terrain.Kind.SOLID, 18, 25, 22, 26)
                .start();
        assertThat(fight.refusal("power/hex", "seer", fight.units("target", "squad")))
                .contains("that is in range");
    }
}
