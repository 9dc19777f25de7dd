package dev.warptable.battle.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pack's entry that has no text is described by what it does. */
class EntriesWithoutTextTest {
    private static String rule(String fields, String typed) {
        return GlossaryTest.with("rules: [{name: Own, " + fields + "}]")
                .find(typed)
                .get(0)
                .getText();
    }

    private static String power(String fields) {
        return GlossaryTest.with("powers: [{name: Own, " + fields + "}]")
                .find("own")
                .get(0)
                .getText();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {modify: [WS, attacks], add: 1, when: {unit: {is: charged}}} | The model has its WS and attacks raised by 1, when the unit has charged in this turn.
            {modify: hit roll, add: -1, for: other, unless: {within: 12}} | A unit that acts with or against it has its hit roll worsened by 1, unless the other unit is within 12".
            {modify: LD, add: 1, atMost: 10, for: friends, within: 6} | Each friendly unit within 6" has its LD raised by 1, then made at most 10.
            {forbid: [rush, charge], needs: most} | The unit cannot Rush or charge, if most of the unit's models have it.
            {allow: reroll hits, when: {other: {any: [vehicle, {atLeast: {T: 6}}]}}} | The model may roll failed hit rolls once more, when a model of the other unit is Vehicle, or has T 6 or more.
            {gain: Shred (6+), when: {weapon: {use: ranged, without: blast}}} | The model has Shred (6+), when the attack is made with ranged weapons without Blast.
            {ignore: Fear, when: {fromTurn: 3, ownTurn: true}} | The model ignores Fear, when it is its own turn and it is turn 3 or later.
            {after: hits, roll: 4, then: {do: status, status: pinned, check: true, penalty: 1}} | After the step 'hits', on a 4+ the other unit is Pinned unless it passes a check at -1.
            """)
    void aClauseIsPutIntoWords(String clause, String words) {
        assertThat(rule("effects: [" + clause + "]", "own")).isEqualTo(words);
    }

    @Test
    void whatAnItemGivesIsListed() {
        assertThat(rule(
                        "trait: Loyalist, invulnerable: 4, subTypes: [Heavy], powers: [Shieldwall!],"
                                + " weapons: [{only: {containing: bolter}, gain: [Shred (6+)]}]",
                        "own"))
                .isEqualTo("Only a model with the trait Loyalist has it. The model has a 4+ invulnerable save, the"
                        + " Heavy Sub-Type and Shieldwall!. The model's weapons with 'bolter' in their name have"
                        + " Shred (6+).");
    }

    @Test
    void aRuleWithAnXIsShownWithTheOneGivenOrWithAnExample() {
        String fields = "x: number, effects: [{modify: M, add: -X}]";
        assertThat(rule(fields, "own (3)")).isEqualTo("The model has its M lowered by 3.");
        assertThat(rule(fields, "own")).isEqualTo("Take Own (2) as an example. The model has its M lowered by 2.");
    }

    @Test
    void aPowerIsDescribedByItsTargetsItsEffectsAndItsConditions() {
        assertThat(
                        power(
                                "kind: curse, window: selected to move, halts: true, target: {range: 18, unlocked: true},"
                                        + " effects: [{do: clear-statuses}, {do: fall-back}, {do: status, status: routed, check: true}]"))
                .isEqualTo("The target, within 18\" and not locked in combat, loses all its statuses; falls back; is"
                        + " Routed unless it passes a check. Using it ends your unit's movement.");
        assertThat(power("kind: reaction, window: charged, cost: 1, action: overwatch, when: {unit: {minModels: 5}},"
                        + " effects: [{do: grant, rule: Shrouded (3+), until: sub-phase}]"))
                .isEqualTo("The unit makes the reaction 'overwatch', and has Shrouded (3+) for this sub-phase. It can"
                        + " be used when the unit numbers at least 5.");
    }
}
