package dev.warptable.battle.rules;

import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static dev.warptable.battle.rules.Entries.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        for: model                | ''
        for: unit                 | own
        for: friends, within: 6   | own near
        for: friends              | own near far
        for: army                 | own near far
        for: enemies, within: 12  | foe
        for: enemies              | foe distant
        """)
    void aClauseAffectsThoseWithinItsReach(String reach, String affected) {
        var fight = knack(
                "{modify: LD, add: 1, " + reach + "}",
                red("own").and("bearer").rule("Knack"),
                red("near").at(26, 20),
                red("far").at(40, 20),
                blue("foe"),
                blue("distant").at(40, 44));
        assertThat(List.of("own", "near", "far", "foe", "distant").stream()
                        .filter(unit -> fight.stat(unit, "LD").equals("8 (Knack +1)"))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(affected);
    }

    @Test
    void twoBearersOfAnAuraGiveItOnce() {
        assertThat(knack(
                                "{modify: LD, add: 1, for: friends}",
                                red("a"),
                                red("c").rule("Knack").at(26, 20),
                                red("d").rule("Knack").at(30, 20),
                                blue("b"))
                        .stat("a", "LD"))
                .isEqualTo("8 (Knack +1)");
    }

    @Test
    void anAuraEndsWithItsBearerButAnArmysRuleDoesNot() {
        Function<String, String> afterwards = reach -> knack(
                        "{modify: LD, add: 1, for: " + reach + "}",
                        red("a").rifle(),
                        blue("b").rule("Knack"),
                        blue("c").at(30, 30))
                .dice(4, 6)
                .shootOut("a", "b")
                .stat("c", "LD");
        assertThat(afterwards.apply("friends")).isEqualTo("7");
        assertThat(afterwards.apply("army")).isEqualTo("8 (Knack +1)");
    }

    @Test
    void aRuleForTheOtherHindersWhoeverAttacksItsBearer() {
        Function<Squad, List<String>> left = target -> knack(
                        "{modify: hit roll, add: -1, for: other}",
                        red("a").rifle(),
                        target,
                        blue("c").rule("Knack").at(30, 30))
                .dice(3, 6)
                .shootOut("a", "b")
                .models("b");
        assertThat(left.apply(blue("b"))).isEmpty();
        assertThat(left.apply(blue("b").rule("Knack"))).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"any, 1, 7", "most, 1, 4", "most, 2, 6", "all, 2, 4", "all, 3, 5"})
    void aQuorumCountsTheBearersAndTakesTheirWeakestX(String needs, int bearers, String toughness) {
        var squad = red("a").rule("Knack (3)");
        for (int i = 1; i < 3; i++) {
            squad.and("mate" + i);
            if (i < bearers) {
                squad.rule("Knack (" + (3 - i) + ")");
            }
        }
        assertThat(rules(
                                "{name: Knack, x: number, effects: [{modify: T, add: X, needs: " + needs + "}]}",
                                squad,
                                blue("b"))
                        .stat("a", "T"))
                .startsWith(toughness);
    }
}
