package dev.warptable.battle.harm;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import org.junit.jupiter.api.Test;

/** What a pack's rules can do about saves and deaths. */
class DefencesTest {
    private static final String PACK = """
            rules:
              - name: Piercer
                effects: [{forbid: use armour save, for: other, when: {otherModel: Piercer}}]
              - name: Spiteful
                effects: [{after: slain, then: {do: status, status: pinned}}]
              - name: Feeder
                effects: [{after: slaying, onSelf: true, then: {do: heal, wounds: 1}}]
              - name: Echo
                effects: [{after: passed save, onSelf: true, then: {do: hits, hits: 1, strength: 4, damage: 1}}]
            """;

    private static Fight fire(Squad attacker, Squad target, int face) {
        return scene(attacker, target).pack(PACK).start().thenAlways(face).shootOut("a", "b");
    }

    @Test
    void aModelThatDeniesASaveDoesNotDoSoForItsSquadMate() {
        var attacker = red("a").rifle().rule("Piercer").and("mate").rifle();
        Fight fight = fire(attacker, blue("b").wounds(5).stat(Stat.SAV, 2), 4);
        assertThat(fight.model("b").getWounds()).isEqualTo(4);
        assertThat(fight.story()).anyMatch(line -> line.contains("denied by Piercer"));
    }

    @Test
    void aDeathSetsOffTheRulesOfTheSlainAndOfTheSlayer() {
        var attacker = red("a").rifle().wounds(3).hurt(2).rule("Feeder");
        Fight fight = fire(attacker, blue("b").count(8).rule("Spiteful"), 4);
        assertThat(fight.story()).anyMatch(line -> line.contains("Spiteful"));
        assertThat(fight.model("a").getWounds()).isEqualTo(2);
    }

    @Test
    void aWoundThatDoesNotSlaySetsOffNeither() {
        var attacker = red("a").rifle().wounds(3).hurt(2).rule("Feeder");
        Fight fight = fire(attacker, blue("b").wounds(2).rule("Spiteful"), 4);
        assertThat(fight.statuses("a")).doesNotContain(STATUS_PINNED);
        assertThat(fight.model("a").getWounds()).isEqualTo(1);
    }

    @Test
    void aGlanceThatTakesTheLastHullPointIsASlaying() {
        var attacker = red("a").gun("Gun", "R: 24, FP: 1, RS: 8, D: 1")
                .wounds(3)
                .hurt(2)
                .rule("Feeder");
        Fight fight = fire(attacker, blue("b").vehicle().is(SubType.SUPER_HEAVY).wounds(1), 4);
        assertThat(fight.model("a").getWounds()).isEqualTo(2);
    }

    @Test
    void aSaveAgainstARulesOwnHitsDoesNotSetItOffAgain() {
        Fight fight = fire(red("a").rifle(), blue("b").stat(Stat.SAV, 2).rule("Echo"), 4);
        assertThat(fight.story()).filteredOn(line -> line.contains("from Echo")).hasSize(1);
    }
}
