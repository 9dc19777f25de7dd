package dev.warptable.battle.harm;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.stat.Stat;
import org.junit.jupiter.api.Test;

class LimitsOfHarmTest {
    private static Fight fire(Squad attacker, Squad target, Integer... dice) {
        return battle(attacker, target).dice(dice).shootOut("a", "b");
    }

    @Test
    void noRuleGivesDamageToAWeaponThatHasNone() {
        var webber = red("a").gun("Web", "R: 24, FP: 1, RS: 4, D: 0, rules: [Shred (6+), Critical Hit (6+)]");
        assertThat(fire(webber, blue("b").wounds(3), 6).model("b").getWounds()).isEqualTo(3);
    }

    @Test
    void aHitOfNoStrengthFailsUnrolledEvenWithPoison() {
        var dart = red("a").gun("Dart", "R: 24, FP: 1, RS: 0, D: 1, rules: [Poisoned (2+)]");
        assertThat(fire(dart, blue("b"), 6, 6).models("b")).hasSize(1);
    }

    @Test
    void aSnapShotThatCannotHitRollsNoDieAndSetsOffNoRule() {
        var shooter = red("a").stat(Stat.BS, 1).rifle("Shock (Pinned)").under(STATUS_SUPPRESSED);
        assertThat(fire(shooter, blue("b").vehicle(), 6).statuses("b")).isEmpty();
    }

    @Test
    void aVehicleMakesNoArmourSave() {
        var tank = blue("b").vehicle().stat(Stat.FRONT, 8).stat(Stat.SAV, 2);
        assertThat(fire(red("a").rifle(), tank, 6, 6, 6).model("b").getWounds()).isEqualTo(2);
    }

    @Test
    void theToughnessThatMostModelsHaveIsTakenAsItIsNow() {
        var target = blue("b").rule("Weakened (T)").and("mate").count(2);
        assertThat(fire(red("a").rifle(), target, 6, 3).models("b")).hasSize(3);
    }
}
