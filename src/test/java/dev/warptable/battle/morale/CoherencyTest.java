package dev.warptable.battle.morale;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.SubType;
import org.junit.jupiter.api.Test;

class CoherencyTest {

    @Test
    void theReactivePlayersUnitChecksAsBothTheShootingAndTheAssaultPhaseBegin() {
        var fight = battle(red("a").rifle(), blue("b").count(2).spaced(5)).toStage("shooting.SELECT");
        assertThat(fight.told("broken coherency")).hasSize(1);
        assertThat(fight.statuses("b")).isEmpty();
        assertThat(fight.dice(6, 5).pass().statuses("b")).containsExactly(STATUS_SUPPRESSED);
    }

    @Test
    void aUnitThatIsLockedInCombatChecksToo() {
        var fight = scene(
                        red("a").count(2).spaced(5),
                        red("idle").at(5, 5),
                        blue("b").inCombat())
                .start()
                .dice(6, 5)
                .pass();
        assertThat(fight.told("Cool check for broken coherency").get(0)).contains("Red a", "failed");
    }

    @Test
    void unlessItsOwnerSaysOtherwiseAUnitLosesTheModelsThatItCanLoseAndStayInCoherency() {
        var fight = battle(
                        red("a").rifle(),
                        blue("b").count(4).and("sergeant").is(SubType.SERGEANT).spaced(2.5))
                .dice(6, 6)
                .shootOut("a", "b");
        assertThat(fight.models("b")).containsExactly("b 2", "b 3", "b 4", "sergeant");
    }
}
