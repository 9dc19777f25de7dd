package dev.warptable.battle.morale;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import org.junit.jupiter.api.Test;

class MendingTest {

    private static Fight mend(Argument... arguments) {
        return battle(
                        red("smith").rule("Battlesmith (1)"),
                        red("tank").vehicle().at(25, 20).under(STATUS_PINNED).under(STATUS_STUNNED),
                        blue("b"))
                .take("repair", "smith", arguments);
    }

    @Test
    void aBattlesmithRemovesTheStatusThatItsOwnerNames() {
        assertThat(mend(Commands.choice("task", "Remove statuses"), Commands.choice("status", "Stunned"))
                        .statuses("tank"))
                .containsExactly(STATUS_PINNED);
    }

    @Test
    void aBattlesmithRemovesAStatusFromAMachineThatHasAllItsWounds() {
        assertThat(mend().statuses("tank")).containsExactly(STATUS_STUNNED);
    }
}
