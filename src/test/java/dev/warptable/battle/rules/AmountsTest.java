package dev.warptable.battle.rules;

import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.army.stat.Stat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        set: {stat: W}                                          | 3
        set: {stat: W, now: true}                               | 2
        add: {stat: W, less: {stat: W, now: true}}              | 5
        add: {rule: Bulky}                                      | 7
        add: {count: models, times: 2, number: 1}               | 9
        add: {count: models, of: enemies}                       | 8
        add: {count: models, of: enemies, atMost: 2}            | 6
        add: {count: models, of: enemies, only: Far}            | 5
        add: {count: units, of: enemies, times: -1}             | 2
        add: {count: units, of: enemies, within: 12}            | 5
        add: {count: models, of: friends, less: 5, atLeast: 0}  | 4
        add: {count: battle turns}                              | 5
        set: {stat: T, of: enemies}                             | 6
        add: {stat: T, of: other model}                         | 4
        base: 5, halve: up                                      | 3
        base: 5, halve: down, add: 4                            | 6
        """)
    void anAmountDependsOnTheMoment(String operation, String value) {
        var fight = knack(
                "{modify: S, " + operation + "}",
                red("a").count(2).stat(Stat.W, 3).hurt(1).rule("Knack").rule("Bulky (3)"),
                blue("near").count(3),
                blue("far").at(20, 45).trait("Far").stat(Stat.T, 6));
        assertThat(fight.stat("a", "S").split(" ", -1)[0]).isEqualTo(value);
    }

    @Test
    void ofSeveralBearersTheBestLendsItsCharacteristic() {
        var fight = knack(
                "{modify: LD, base: {stat: LD, of: bearer}, for: friends}",
                red("good").at(10, 20).stat(Stat.LD, 8).rule("Knack"),
                red("best").at(30, 20).stat(Stat.LD, 10).rule("Knack"),
                red("a"),
                blue("b"));
        assertThat(fight.stat("a", "LD")).startsWith("10 ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        modify: T, set: {stat: T, now: true, of: other model} | cannot depend on a characteristic as it is now
        modify: T, add: {stat: T, count: models}              | exactly one of stat, rule, mark and count
        modify: T, add: many                                  | expected a whole number
        modify: T, add: {rule: Bulkie}                        | is no enforced rule
        modify: hit roll, halve: up                           | cannot be halved
        """)
    void anAmountThatCannotWorkIsRefused(String clause, String complaint) {
        assertThatThrownBy(() -> knack("{" + clause + "}", red("a").rule("Knack"), blue("b")))
                .hasMessageContaining(complaint);
    }
}
