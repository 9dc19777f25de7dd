package dev.warptable.battle.movement;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_ROUTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.army.stat.Stat;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoMovementTest {

    @Test
    void aModelWithNoMovementMakesNoReactionMove() {
        var fight = battle(red("a"), blue("b").stat(Stat.M, 0), blue("c").at(24, 30))
                .move("a", 20, 22);
        assertThat(List.of(fight.offers("reposition", "b"), fight.offers("reposition", "c")))
                .containsExactly(false, true);
    }

    @Test
    void aModelWithNoMovementDoesNotFallBack() {
        var fight = battle(
                        red("a").stat(Stat.M, 0).under(STATUS_ROUTED),
                        red("idle").at(40, 5),
                        blue("b"))
                .pass();
        assertThat(fight.model("a").getPosition()).isEqualTo(Fight.point(20, 20));
    }
}
