package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import org.junit.jupiter.api.Test;

class BlessingTest {
    private final Fight fight = battle(
            red("seer").psyker("Ward").willpower(9).and("novice").psyker("Ward").willpower(5),
            red("guard").at(10, 20).rifle(),
            red("scout").at(40, 20),
            red("abbot").psyker("Ward").at(20, 10),
            blue("squad"));

    @Test
    void theFocusAndTargetAreAnnouncedAndTheCheckIsOnTheFocussWillpower() {
        fight.dice(4, 5).cast("Ward", "seer", "guard");
        assertThat(fight.story())
                .containsSequence(
                        "seer of Red seer manifests the Blessing Ward on Red guard.",
                        "seer of Red seer makes a Manifestation Check: [4 5] = 9 against 9, passed.",
                        "Ward takes effect on Red guard.");
        assertThat(fight.stat("guard", "T")).isEqualTo("5 (Ward +1)");
    }

    @Test
    void aFailedCheckDoesNothingButStillCountsForTheWholeUnit() {
        fight.dice(4, 2).cast("Ward", "novice", "guard");
        assertThat(fight.effects()).isEmpty();
        assertThat(fight.refusal("power/ward", "seer")).contains("only one psychic power");
    }

    @Test
    void theUnitMayUseAPowerAgainInItsNextTurn() {
        assertThat(fight.cast("Ward", "seer", "guard").toTurn(2, RED).offers("power/ward", "seer"))
                .isTrue();
    }

    @Test
    void oneCheckServesEveryTarget() {
        fight.cast("Ward", "seer", "guard", "abbot");
        assertThat(fight.told("Manifestation Check")).hasSize(1);
        assertThat(fight.stat("abbot", "T")).isEqualTo("5 (Ward +1)");
    }

    @Test
    void theTargetIsAlwaysAFriendInRange() {
        assertThat(fight.refusal("power/ward", "seer", fight.units("target", "squad")))
                .isEqualTo("A Blessing must target a friend.");
        assertThat(fight.refusal("power/ward", "seer", fight.units("target", "scout")))
                .isEqualTo("The target is beyond the power's range.");
    }

    @Test
    void aPowerIsUsedOnlyInItsOwnPhase() {
        assertThat(fight.toStage("move.SELECT").offers("power/ward", "seer")).isFalse();
    }

    @Test
    void theSamePowerDoesNotStack() {
        assertThat(fight.cast("Ward", "seer", "seer")
                        .cast("Ward", "abbot", "seer")
                        .stat("seer", "T"))
                .isEqualTo("5 (Ward +1)");
    }

    @Test
    void usingAPowerLeavesTheUnitFreeToMoveAndShoot() {
        var armed = battle(red("seer").psyker("Ward").rifle(), blue("squad"))
                .cast("Ward", "seer")
                .move("seer", 18, 15)
                .shootOut("seer", "squad");
        assertThat(armed.story())
                .containsSubsequence(
                        "Ward takes effect on Red seer.", "Red seer moves.", "Red seer shoots at Blue squad.");
    }

    @Test
    void aStunnedUnitMayStillUseAPowerInItsOwnTurn() {
        assertThat(battle(red("seer").psyker("Ward").under(STATUS_STUNNED), blue("squad"))
                        .offers("power/ward", "seer"))
                .isTrue();
    }
}
