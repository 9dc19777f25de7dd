package dev.warptable.battle.rules;

import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static dev.warptable.battle.rules.Entries.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.stat.Stat;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModifiersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add: 2                | 6 (Knack +2)
        times: 2              | 8 (Knack +4)
        plus: M               | 10 (Knack +6)
        set: 1                | 1 (Knack -3)
        base: 5               | 5 (Knack +1)
        base: 3               | 4
        atLeast: 6            | 6 (Knack +2)
        atMost: 3             | 3 (Knack -1)
        add: -9               | 0 (Knack -9)
        """)
    void anOperationChangesTheValueAndNamesItsRule(String operation, String shown) {
        assertThat(knack("{modify: S, " + operation + "}", red("a").rule("Knack"), blue("b"))
                        .stat("a", "S"))
                .isEqualTo(shown);
    }

    @Test
    void multiplyingComesBeforeAddingAndSettingOverridesBoth() {
        var entries =
                "{name: Plus, effects: [{modify: S, add: 1}]}, {name: Twice, effects: [{modify: S, times: 2}]}, {name: Fixed, effects: [{modify: S, set: 3}]}";
        var fight = rules(
                entries,
                red("a").rule("Plus").rule("Twice"),
                blue("b").rule("Fixed").rule("Plus").rule("Twice"));
        assertThat(fight.stat("a", "S")).isEqualTo("9 (Twice +4, Plus +1)");
        assertThat(fight.stat("b", "S")).startsWith("3 ");
    }

    @Test
    void aFloorStopsModifiersButNeverRaisesAPrintedValue() {
        var fight = knack(
                "{modify: LD, add: -4, floor: 6}",
                red("a").rule("Knack"),
                blue("b").rule("Knack").stat(Stat.LD, 5));
        assertThat(fight.stat("a", "LD")).startsWith("6 ");
        assertThat(fight.stat("b", "LD")).startsWith("5");
    }

    @Test
    void aBonusToARollLowersTheFaceButAOneStillFails() {
        Function<Integer, List<String>> left =
                die -> knack("{modify: hit roll, add: 5}", red("a").rifle().rule("Knack"), blue("b"))
                        .dice(die, 6)
                        .shootOut("a", "b")
                        .models("b");
        assertThat(left.apply(2)).isEmpty();
        assertThat(left.apply(1)).hasSize(1);
    }

    @Test
    void ofTwoVariantsOfOneRuleOnlyTheStrongerCounts() {
        var fight = rules(
                "{name: Knack, x: number, effects: [{modify: S, add: X, for: unit}]}",
                red("a").rule("Knack (1)").and("c").rule("Knack (3)").and("d").rule("Knack (3)"),
                blue("b"));
        assertThat(fight.stat("a", "S")).isEqualTo("7 (Knack +3)");
    }

    @Test
    void whatOneRuleAllowsAndAnotherForbidsIsForbiddenAndTheRefusalNamesIt() {
        var entries =
                "{name: Quick, effects: [{allow: fire after rush}]}, {name: Slow, effects: [{forbid: fire after rush}]}, {name: Rooted, effects: [{forbid: rush}]}";
        Function<Squad, Boolean> shootsAfterRush =
                squad -> rules(entries, squad.rifle(), red("c").rifle().at(30, 20), blue("b"))
                        .toStage("move.SELECT")
                        .take("rush", "a", Fight.toward(10, 18))
                        .toStage("shooting.SELECT")
                        .offers("shoot", "a");
        assertThat(shootsAfterRush.apply(red("a").rule("Quick"))).isTrue();
        assertThat(shootsAfterRush.apply(red("a").rule("Quick").rule("Slow"))).isFalse();
        assertThat(rules(entries, red("a").rule("Rooted"), blue("b"))
                        .toStage("move.SELECT")
                        .refusal("rush", "a", Fight.toward(10, 18)))
                .contains("Rooted: it cannot Rush.");
    }
}
