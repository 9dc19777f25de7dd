package dev.warptable.battle.rules;

import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.proto.battle.Status;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    private static boolean holds(String condition, Squad squad) {
        return knack("{modify: T, add: 1, " + condition + "}", squad, blue("b"))
                .stat("a", "T")
                .startsWith("5");
    }

    /** Whether Red's shot, which wounds only with the rule's Strength, slays the target. */
    private static boolean slays(String condition, Squad target) {
        return knack(
                        "{modify: strength, add: 1, when: " + condition + "}",
                        red("a").rifle("Pinning (0)").rule("Knack"),
                        target)
                .dice(4, 3)
                .shootOut("a", "b")
                .models("b")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {model: Veteran}                                  | true
        {model: veterans}                                 | true
        {model: Recruit}                                  | false
        {model: [Recruit, Infantry]}                      | true
        {model: {is: [Veteran, Cavalry]}}                 | false
        {model: {isNot: Veteran}}                         | false
        {model: {atLeast: {W: 2}}}                        | true
        {model: {atMost: {W: 1}}}                         | false
        {unit: {any: Veteran}}                            | true
        {unit: {all: Veteran}}                            | false
        {unit: {most: Veteran}}                           | false
        {unit: {most: Recruit}}                           | true
        {unit: {none: Recruit}}                           | false
        {unit: {minModels: 3, maxModels: 3}}              | true
        {unit: {minModels: 4}}                            | false
        {unit: {named: A}}                                | true
        {unit: {named: b}}                                | false
        {unit: {is: [suppressed, on the table]}}          | true
        {unit: {is: pinned}}                              | false
        {unit: {isNot: under a status}}                   | false
        {ownTurn: true, phase: movement}                  | true
        {ownTurn: false}                                  | false
        {phase: assault}                                  | false
        {fromTurn: 2}                                     | false
        {untilTurn: 1}                                    | true
        {other: {any: Infantry}}                          | false
        {weapon: {}}                                      | false
        """)
    void aConditionOnTheBearerHoldsOrNotAndUnlessIsItsOpposite(String condition, boolean holds) {
        Supplier<Squad> squad = () -> red("a").wounds(2)
                .trait("Veteran")
                .rule("Knack")
                .and("r")
                .count(2)
                .trait("Recruit")
                .under(Status.STATUS_SUPPRESSED);
        assertThat(holds("when: " + condition, squad.get())).isEqualTo(holds);
        assertThat(holds("unless: " + condition, squad.get())).isEqualTo(!holds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {within: 10}                               | true
        {within: 9}                                | false
        {other: {all: Traitor}}                    | true
        {other: {any: Loyalist}}                   | false
        {during: [melee, shooting phase]}          | true
        {during: reaction fire}                    | false
        {weapon: {containing: rif, use: ranged}}   | true
        {weapon: {use: melee}}                     | false
        {weapon: {with: Pinning}}                  | true
        {weapon: {without: Pinning}}               | false
        '[{within: 10}, {during: melee}]'          | false
        """)
    void aConditionOnAnAttackSeesItsTargetWeaponAndRange(String condition, boolean holds) {
        assertThat(slays(condition, blue("b").trait("Traitor"))).isEqualTo(holds);
    }

    @Test
    void aConditionIsTestedAgainAsPlayGoesOn() {
        var fight = knack(
                "{modify: T, add: 1, unless: {unit: {is: moved}}}",
                red("a").rule("Knack"),
                red("c").at(30, 20),
                blue("b"));
        assertThat(fight.stat("a", "T")).isEqualTo("5 (Knack +1)");
        assertThat(fight.move("a", 20, 16).stat("a", "T")).isEqualTo("4");
    }
}
