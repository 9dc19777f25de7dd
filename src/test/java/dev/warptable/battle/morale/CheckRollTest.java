package dev.warptable.battle.morale;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.proto.battle.Status;
import org.junit.jupiter.api.Test;

class CheckRollTest {
    /** Red's Pinned unit, which has the rules Knack and Quirk, checks to shake that off on these dice. */
    private static Fight recovering(String knack, String quirk, Integer... dice) {
        return scene(red("a").rule("Knack").rule("Quirk").under(Status.STATUS_PINNED), red("c").at(5, 5), blue("b"))
                .pack("rules: [{name: Knack, effects: [" + knack + "]}, {name: Quirk, effects: [" + quirk + "]}]")
                .start()
                .dice(dice)
                .untilTold("Cool check");
    }

    @Test
    void aDieThatHelpsAndOneThatHindersAreBothRolled() {
        var fight = recovering("{modify: check dice, add: 1}", "{modify: check dice, add: -1}", 6, 3, 1, 4);
        assertThat(fight.told("Cool check")).singleElement().asString().contains("[6 3 1 4] less 1 and 6", "= 7");
    }

    @Test
    void noPackAddsMoreThanTwoDiceOfAKind() {
        var fight = recovering("{modify: check dice, add: 100}", "{modify: check dice, add: 100}", 6, 3, 1, 4);
        assertThat(fight.told("Cool check")).singleElement().asString().contains("[6 3 1 4] less 4 and 6", "= 4");
    }

    @Test
    void aCertainPassRollsNothingEvenOnACharacteristicOfZero() {
        var fight = recovering("{allow: pass checks}", "{modify: CL, set: 0}");
        assertThat(fight.told("passed with no roll, by Knack")).hasSize(1);
        assertThat(fight.statuses("a")).isEmpty();
    }

    @Test
    void fallingBackAndBeingPinnedCannotSetEachOtherOffForEver() {
        var fight = scene(red("a").rule("Knack").at(20, 44), blue("b").at(40, 40))
                .pack("""
                        rules:
                          - name: Knack
                            effects:
                              - {allow: flee pinning}
                              - {after: turn start, then: {do: status, status: pinned}}
                              - {after: falling back, then: {do: status, status: pinned}}
                        """)
                .start(1, 1, 1, 1, 1, 1);
        assertThat(fight.told("to fall back")).hasSize(6);
    }
}
