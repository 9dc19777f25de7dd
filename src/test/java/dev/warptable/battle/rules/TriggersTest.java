package dev.warptable.battle.rules;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.proto.battle.Status;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TriggersTest {
    private static Fight shot(String clause, Integer... dice) {
        return knack(clause, red("a").wounds(3).rifle().rule("Knack"), blue("b").wounds(3))
                .dice(dice)
                .shootOut("a", "b");
    }

    @Test
    void effectsFollowTheirStepAndNoOther() {
        var stun = "{after: wounds, then: {do: status, status: stunned}}";
        assertThat(shot(stun, 4, 6).statuses("b")).containsExactly(Status.STATUS_STUNNED);
        assertThat(shot(stun, 4, 1).statuses("b")).isEmpty();
        assertThat(shot(stun.replace("wounds", "hits"), 4, 1).statuses("b")).containsExactly(Status.STATUS_STUNNED);
    }

    @Test
    void anEffectOnSelfFallsOnTheBearersUnit() {
        var fight = shot("{after: hits, onSelf: true, then: {do: modify, stat: T, by: -1, until: player turn}}", 4, 1);
        assertThat(fight.stat("a", "T")).isEqualTo("3 (Knack -1)");
        assertThat(fight.stat("b", "T")).isEqualTo("4");
    }

    @Test
    void anEffectWithARollFollowsOnlyOnThatFace() {
        Function<Integer, String> strength = die -> scene(red("a").rule("Knack"), blue("b"))
                .pack(
                        "rules: [{name: Knack, effects: [{after: turn start, roll: 5, then: {do: modify, stat: S, by: 1, until: player turn}}]}]")
                .start(die)
                .stat("a", "S");
        assertThat(strength.apply(5)).isEqualTo("5 (Knack +1)");
        assertThat(strength.apply(4)).isEqualTo("4");
    }

    @Test
    void aLastingEffectThatIsSetOffAgainDoesNotStack() {
        var fight = knack(
                        "{after: turn start, then: {do: modify, stat: S, by: 1, until: battle}}",
                        red("a").rule("Knack"),
                        blue("b"))
                .toTurn(3, BLUE);
        assertThat(fight.stat("a", "S")).isEqualTo("5 (Knack +1)");
    }

    @Test
    void hitsThatARuleDealsSetOffNoMore() {
        var fight = shot("{after: unsaved wounds, then: {do: hits, hits: 1, strength: 8, damage: 1}}", 4, 6, 6, 6, 6);
        assertThat(fight.model("b").getWounds()).isEqualTo(1);
    }
}
