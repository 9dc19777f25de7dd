package dev.warptable.battle.rules;

import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.battle.rules.Entries.knack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.Scene;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssaultClausesTest {
    private static final String STUN = "then: {do: status, status: stunned}";

    @Test
    void anExtraStrikeEarnsNoOther() {
        var fight = Scene.scene(red("a").sword("Knack"), blue("b").at(20, 22).stat(Stat.W, 9))
                .pack("""
                    weapons: [{name: Tail, melee: {D: 1, rules: [Knack]}}]
                    rules: [{name: Knack, of: melee, effects: [{after: hit rolls, strike: Tail}]}]
                    """)
                .start()
                .thenAlways(4)
                .charge("a", "b")
                .untilTold("The combat of");
        assertThat(fight.told("with Tail")).hasSize(1);
    }

    @Test
    void anOptionWithSeveralTargetsAsksForOne() {
        var fight = knack(
                        "{after: aftermath, option: {name: Taunt, target: hold}, " + STUN + "}",
                        red("a").rule("Knack").count(3),
                        blue("b").at(20, 21),
                        blue("c").at(23, 21))
                .passUntil(now -> now.offers("aftermath/taunt", "a"))
                .take("aftermath/taunt", "a");
        assertThat(fight.decision().getOptionsList())
                .extracting(Option::getLabel)
                .containsExactly("b", "c");
        fight.take("target", "c");
        assertThat(fight.statuses("b")).isEmpty();
        assertThat(fight.told("c is Stunned")).hasSize(1);
    }

    @Test
    void anOptionThatComesLastWaitsForEveryUnitAndSparesTheCombat() {
        var fight = knack(
                        "{after: aftermath, option: {name: Howl, bystanders: 8, last: true}, " + STUN + "}",
                        red("a").rule("Knack"),
                        blue("b").at(20, 21).count(2),
                        blue("near").at(14, 20))
                .take("aftermath/howl", "a");
        assertThat(fight.statuses("near")).isEmpty();
        fight.pass();
        assertThat(fight.statuses("near")).containsExactly(Status.STATUS_STUNNED);
        assertThat(fight.statuses("b")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        after: aftermath, then: {do: clear-statuses}                                  | go together
        after: fight, option: {name: A}, then: {do: clear-statuses}                   | go together
        after: aftermath, option: {name: A, target: hold, bystanders: 1}, strike: B   | not both
        after: aftermath, option: {name: A}, strike: Krak grenades                    | an option with a target
        after: hits, strike: Krak grenades                                            | a strike follows
        after: slain, strike: {weapon: Krak grenades, minHits: 1}                     | minHits goes only with
        after: hit rolls, roll: 4, strike: Krak grenades                              | only in an option
        after: hit rolls, strike: Frag grenades                                       | is no melee weapon
        """)
    void aClauseThatCannotWorkIsRefused(String clause, String complaint) {
        assertThatThrownBy(() -> knack("{" + clause + "}", red("a").rule("Knack"), blue("b")))
                .hasMessageContaining(complaint);
    }
}
