package dev.warptable.battle.rules;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static dev.warptable.battle.rules.Entries.rules;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Rules that give, ignore and adjust other rules. */
class RuleChangesTest {
    private static final String MIGHT = "{name: Might, x: number, effects: [{modify: [S, T], add: X}]}, ";

    @Test
    void aRuleIsGainedOnlyWhileItsConditionHolds() {
        var fight = rules(
                MIGHT + "{name: Knack, effects: [{gain: Might (2), when: {unit: {is: moved}}}]}",
                red("a").rule("Knack"),
                red("c").at(30, 20),
                blue("b"));
        assertThat(fight.stat("a", "S")).isEqualTo("4");
        assertThat(fight.move("a", 20, 16).stat("a", "S")).isEqualTo("6 (Might +2)");
    }

    @Test
    void anAuraCanGiveAnyCoreRule() {
        Function<Double, List<String>> left = x -> knack(
                        "{gain: Feel No Pain (5+), for: friends, within: 6}",
                        red("a").rifle(),
                        blue("b"),
                        blue("c").rule("Knack").at(x, 30))
                .dice(4, 6, 5)
                .shootOut("a", "b")
                .models("b");
        assertThat(left.apply(26.0)).hasSize(1);
        assertThat(left.apply(30.0)).isEmpty();
    }

    @Test
    void rulesThatGiveEachOtherApplyOnceEach() {
        var fight = rules(
                "{name: Ping, effects: [{gain: Pong}, {modify: S, add: 1}]}, {name: Pong, effects: [{gain: Ping}, {modify: S, add: 2}]}",
                red("a").rule("Ping"),
                blue("b"));
        assertThat(fight.stat("a", "S")).isEqualTo("7 (Ping +1, Pong +2)");
    }

    @Test
    void aRuleCanBeIgnoredWhollyOrAtOneHook() {
        var fight = rules(
                MIGHT + "{name: Dull, effects: [{ignore: Might}]}, {name: Frail, effects: [{ignore: Might, about: T}]}",
                red("a").rule("Might (2)").rule("Dull"),
                blue("b").rule("Might (2)").rule("Frail"));
        assertThat(List.of(fight.stat("a", "S"), fight.stat("a", "T"), fight.stat("b", "S"), fight.stat("b", "T")))
                .containsExactly("4", "4", "6 (Might +2)", "4");
    }

    @Test
    void adjustingChangesAnotherRulesXForThoseWhoHaveIt() {
        var fight = rules(
                MIGHT + "{name: Knack, effects: [{adjust: Might, add: 1, for: friends}]}",
                red("a").rule("Might (2)"),
                red("c").rule("Knack").at(30, 20),
                blue("b").rule("Might (2)"));
        assertThat(List.of(fight.stat("a", "S"), fight.stat("c", "S"), fight.stat("b", "S")))
                .containsExactly("7 (Might +3)", "4", "6 (Might +2)");
    }

    @Test
    void aPowerCanGrantAnyRuleUntilItsEffectEnds() {
        var fight = scene(red("a").psyker("Gift"), blue("b"))
                .pack(
                        "rules: [" + MIGHT
                                + "]\npowers: [{name: Gift, kind: blessing, window: start phase, effects: [{do: grant, rule: Might (2), until: player turn}]}]")
                .start()
                .dice(1, 2)
                .cast("Gift", "a");
        assertThat(fight.stat("a", "S")).isEqualTo("6 (Might +2)");
        assertThat(fight.toTurn(1, BLUE).stat("a", "S")).isEqualTo("4");
    }

    @Test
    void aPacksEntryWithEffectsReplacesTheCoreRuleOfItsName() {
        var fight = rules(
                "{name: Feel No Pain, x: face, effects: [{modify: LD, add: 1}]}",
                red("a").rifle(),
                blue("b").rule("Feel No Pain (2+)"));
        assertThat(fight.stat("b", "LD")).isEqualTo("8 (Feel No Pain +1)");
        assertThat(fight.dice(4, 6, 6).shootOut("a", "b").models("b")).isEmpty();
    }
}
