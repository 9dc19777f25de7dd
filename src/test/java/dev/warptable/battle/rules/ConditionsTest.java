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
        {subPhase: move}                                  | true
        {subPhase: morale}                                | false
        {unit: {is: stood still}}                         | true
        {unit: {any: {named: r}}}                         | true
        {model: {named: r}}                               | false
        {model: {role: Troops}}                           | false
        {model: {minWounds: 2, wounded: false}}           | true
        {model: {maxWounds: 1}}                           | false
        {model: {in: [own zone, enemy zone, terrain]}}    | false
        {model: {nearMarker: 3}}                          | false
        {near: {to: enemies, within: 10, inSight: true}}  | true
        {near: {to: enemies, within: 8}}                  | false
        {near: {to: enemies, by: Vehicle}}                | false
        {near: {to: friends, model: Recruit}}             | true
        {near: {to: other friends}}                       | false
        {army: {any: Recruit}}                            | true
        {enemyArmy: {any: Recruit}}                       | false
        {outnumbered: 1}                                  | false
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
        {weapon: {minStrength: 4, maxStrength: 4}} | true
        {weapon: {minStrength: 5}}                 | false
        {weapon: {mount: co-axial}}                | false
        {near: {to: friends, from: other, within: 10}} | true
        {near: {to: friends, from: other, within: 8}}  | false
        {near: {to: friends, within: 8}}               | true
        {minFirers: 1, minShots: 1}                | true
        {minFirers: 2}                             | false
        {minShots: 2}                              | false
        {weapon: {use: melee}}                     | false
        {weapon: {with: Pinning}}                  | true
        {weapon: {without: Pinning}}               | false
        '[{within: 10}, {during: melee}]'          | false
        """)
    void aConditionOnAnAttackSeesItsTargetWeaponAndRange(String condition, boolean holds) {
        assertThat(slays(condition, blue("b").trait("Traitor"))).isEqualTo(holds);
    }

    @Test
    void aConditionOnAPlaceSeesWhereTheModelStands() {
        String near = "{to: enemies, within: 2, from: model}";
        Supplier<Squad> squad = () -> red("a").count(3).rule("Knack");
        String clause = "{modify: T, add: 1, for: unit, when: {bearer: {in: own zone}}}";
        assertThat(knack(clause, squad.get().at(20, 5), blue("b")).stat("a", "T"))
                .startsWith("5");
        assertThat(knack(clause, squad.get(), blue("b")).stat("a", "T")).isEqualTo("4");
        clause = "{modify: T, add: 1, when: {near: " + near + "}}";
        assertThat(knack(clause, squad.get(), blue("b").at(25.5, 20)).stat("a", "T"))
                .isEqualTo("4");
        assertThat(knack(clause, squad.get(), blue("b").at(17.5, 20)).stat("a", "T"))
                .startsWith("5");
    }

    @Test
    void aUnitFilterCountsEachModelOfASheetByItsOwnWounds() {
        Supplier<Squad> squad = () -> red("a").count(3).wounds(2).hurt(1).rule("Knack");
        assertThat(holds("when: {unit: {any: {wounded: true}}}", squad.get())).isTrue();
        assertThat(holds("when: {unit: {most: {wounded: true}}}", squad.get())).isFalse();
    }

    @Test
    void conditionsThatAskTheRulesAboutThemselvesComeToAnEnd() {
        var fight = knack(
                        "{modify: [bulk, T], add: 1, when: {outnumbered: 1}},"
                                + " {forbid: obstruct, when: {near: {to: enemies, inSight: true}}}",
                        red("a").rule("Knack"),
                        red("v").vehicle().at(5, 5).rule("Knack"),
                        blue("b").count(2).at(20, 21))
                .thenAlways(4)
                .untilTold("on Red a");
        assertThat(fight.told("on Red a").get(0)).contains("Knack +1");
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
