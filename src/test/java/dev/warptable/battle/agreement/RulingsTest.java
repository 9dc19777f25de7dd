package dev.warptable.battle.agreement;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.Fight;
import dev.warptable.engine.Commands;
import dev.warptable.engine.Referee;
import dev.warptable.engine.RefusedException;
import org.junit.jupiter.api.Test;

class RulingsTest {
    private final Fight fight =
            battle(red("a").rifle().wounds(3), red("c").at(10, 20), blue("b").count(3));

    @Test
    void whenTimeIsCalledTheOtherPlayerStillHasTheirTurnAndThenTheBattleIsScored() {
        fight.toTurn(2, RED).rule(Referee.LAST_TURN);
        assertThat(fight.story()).endsWith("Judge ada rules: time is up, so battle turn 2 is the last.");
        assertThat(fight.toTurn(2, BLUE).toEnd().turn().getBattleTurn()).isEqualTo(2);
        assertThat(fight.result().getReason()).contains("victory points");
    }

    @Test
    void aTakeBackDoesNotUncallTime() {
        fight.move("a", 20, 15)
                .intervene(RED, "take-back")
                .rule(Referee.LAST_TURN)
                .answer("accept");
        assertThat(fight.toEnd().turn().getBattleTurn()).isEqualTo(1);
    }

    @Test
    void aJudgesAdjustmentNeedsNoConsentAndCannotBeTakenBack() {
        fight.move("a", 20, 15)
                .rule("wounds", Commands.entities("subject", fight.modelId("a")), Commands.number("value", 1));
        assertThat(fight.model("a").getWounds()).isEqualTo(1);
        assertThat(fight.story()).endsWith("Judge ada rules: Red a has 1 of its 3 wounds.");
        assertThatThrownBy(() -> fight.intervene(RED, "take-back")).isInstanceOf(RefusedException.class);
    }

    @Test
    void aJudgeAdjustsNothingWhileAProposalWaits() {
        fight.intervene(RED, "points");
        assertThatThrownBy(() -> fight.rule("points")).isInstanceOf(RefusedException.class);
    }
}
