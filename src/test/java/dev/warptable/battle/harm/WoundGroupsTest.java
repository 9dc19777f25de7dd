package dev.warptable.battle.harm;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.battle.army.stat.Stat;
import org.junit.jupiter.api.Test;

class WoundGroupsTest {
    private static Squad gunner(int shots, String rules) {
        return red("a").gun("Gun", "R: 24, FP: " + shots + ", RS: 4, D: 1, rules: [" + rules + "]");
    }

    @Test
    void woundsThatADieChangedComeAfterThePlainOnes() {
        var fight = battle(gunner(3, "Shred (6+)"), blue("b").count(3).wounds(2))
                .dice(3, 3, 3, 4, 6, 4)
                .shootOut("a", "b");
        assertThat(fight.models("b")).containsExactly("b 1");
    }

    @Test
    void theDefenderAllocatesEachGroupAfreshIfItsModelsDiffer() {
        var target = blue("b").stat(Stat.SAV, 2).and("mate").count(2).stat(Stat.SAV, 3);
        var fight =
                battle(gunner(2, "Breaching (6+)"), target).dice(3, 3, 6, 4, 2).shoot("a", "b");
        fight.take("allocate", "b", fight.order("b")).take("allocate", "b", fight.order("mate 1"));
        assertThat(fight.models("b")).containsExactly("b", "mate 2");
    }

    @Test
    void modelsThatAreAlikeTakeEveryGroupOnOneAnswer() {
        var fight = battle(gunner(2, "Breaching (6+)"), blue("b").count(4))
                .dice(3, 3, 6, 4)
                .shoot("a", "b");
        assertThat(fight.take("allocate", "b", fight.order("b 1", "b 2")).models("b"))
                .containsExactly("b 3", "b 4");
    }

    @Test
    void precisionWoundsComeAfterThePlainOnes() {
        var fight = battle(gunner(2, "Precision (6+)"), blue("b").count(4))
                .dice(6, 3, 4, 4)
                .shoot("a", "b");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.pass().decision().getSeat()).isEqualTo(RED);
    }
}
