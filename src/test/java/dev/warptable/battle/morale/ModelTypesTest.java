package dev.warptable.battle.morale;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import dev.warptable.proto.battle.BattleEvent;
import org.junit.jupiter.api.Test;

class ModelTypesTest {

    private static Fight shotAtWithTheirMaster(String rule, Integer... dice) {
        return battle(
                        red("robots")
                                .count(4)
                                .is(ModelType.AUTOMATA)
                                .stat(Stat.CL, 3)
                                .stat(Stat.LD, 12),
                        red("master")
                                .is(SubType.SPECIALIST)
                                .rule("Master of Machines")
                                .at(18, 20),
                        blue("b").rifle(rule))
                .take("join", "master")
                .toTurn(1, BLUE)
                .dice(dice)
                .shootOut("b", "robots")
                .untilTold("Cool");
    }

    @Test
    void automataWithACharacterCheckOnThatCharacterAndShareItsStatus() {
        var fight = shotAtWithTheirMaster("Stun (0)", 6, 1, 4, 4);
        assertThat(fight.events(BattleEvent::hasCheck).get(0).getCheck().getModel())
                .isEqualTo(fight.modelId("master"));
        assertThat(fight.statuses("robots")).containsExactly(STATUS_STUNNED);
    }

    @Test
    void automataKeepNoStatusOnceTheirCharacterIsGone() {
        var fight = shotAtWithTheirMaster("Stun (0)", 6, 1, 4, 4);
        fight.rule("wounds", Commands.entities("subject", fight.modelId("master")), Commands.number("value", 0))
                .toStage("shooting.SELECT");
        assertThat(fight.statuses("robots")).isEmpty();
        assertThat(fight.events(BattleEvent::hasCheck)).hasSize(1);
    }

    @Test
    void automataThatLoseACombatCheckOnTheirCharacterAndNotOnTheMajority() {
        var fight = battle(
                        red("robots")
                                .count(2)
                                .is(ModelType.AUTOMATA)
                                .stat(Stat.LD, 12)
                                .and("master"),
                        blue("b").count(4).inCombat())
                .untilTold("Leadership");
        assertThat(fight.events(BattleEvent::hasCheck).get(0).getCheck().getModel())
                .isEqualTo(fight.modelId("master"));
    }

    @Test
    void anInfantryCharacterJoinsAParagon() {
        var fight = battle(
                red("hero").is(SubType.COMMAND).at(18, 20), red("primarch").is(ModelType.PARAGON), blue("b"));
        assertThat(fight.take("join", "hero").unit("hero").getHost()).isEqualTo(fight.id("primarch"));
    }
}
