package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.content.ContentException;
import dev.warptable.content.FieldException;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Prospect;
import dev.warptable.proto.Query;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompoundEffectsTest {
    private static Fight withAbility(String fields, Squad... squads) {
        return scene(squads)
                .pack("powers: [{name: Trick, kind: ability, " + fields + "}]")
                .start();
    }

    private static Fight withClauses(String clauses, Squad... squads) {
        return scene(squads)
                .pack("rules: [{name: Quirk, effects: [" + clauses + "]}]")
                .start();
    }

    private static List<String> odds(Fight fight, String option) {
        var answer = Commands.answer(fight.decision(), option).getAnswer();
        return fight.query(Query.newBuilder().setKind("odds").setAnswer(answer).build()).getOddsList().stream()
                .map(Prospect::getFraction)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"army,false", "unit,true"})
    void anAbilityIsUsedOnceByTheArmyOrByEachUnit(String per, boolean secondMay) {
        var fight = withAbility(
                        "window: start phase, once: battle, per: " + per
                                + ", effects: [{do: ward, save: 4, until: phase}]",
                        red("a").knows("Trick"),
                        red("c").knows("Trick").at(30, 20),
                        blue("b"))
                .cast("Trick", "a")
                .toTurn(2, RED);
        assertThat(fight.offers("power/trick", "a")).isFalse();
        assertThat(fight.offers("power/trick", "c")).isEqualTo(secondMay);
    }

    @Test
    void bothPlayersUseAbilitiesBeforeTheBattleEvenFromReserves() {
        var fight = withAbility(
                "window: before battle, target: {enemies: true, anywhere: true}, effects: [{do: mark, name: Prey, until: battle}]",
                red("a").knows("Trick"),
                blue("b").knows("Trick").inReserves(),
                blue("c"));
        fight.cast("Trick", "a", "b");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        fight.cast("Trick", "b", "a");
        assertThat(fight.told("gains Prey")).hasSize(2);
        assertThat(fight.turn().getActiveSeat()).isEqualTo(RED);
    }

    @Test
    void eachReachesOnlyTheUnitsInRange() {
        var fight = withAbility(
                        "window: start phase, effects: [{do: each, of: enemies, within: 10, then: {do: status, status: pinned}}]",
                        red("a").knows("Trick"),
                        red("friend").at(24, 20),
                        blue("near"),
                        blue("far").at(20, 40))
                .cast("Trick", "a");
        assertThat(fight.statuses("near")).containsExactly(STATUS_PINNED);
        assertThat(fight.statuses("far")).isEmpty();
        assertThat(fight.statuses("friend")).isEmpty();
    }

    @Test
    void theTargetsPlayerCanBeTheOneToChoose() {
        var fight =
                withAbility("""
                        window: start phase, target: {enemies: true, range: 12}, effects: [{do: choose, byTarget: true,
                         options: [{name: Duck, then: {do: status, status: pinned}},
                          {name: Bleed, then: {do: wounds, wounds: 2, damage: 1}}]}]""", red("a").knows("Trick"), blue("b").wounds(3)).cast("Trick", "a");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.take("choose/bleed", "b").model("b").getWounds()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"true,3", "false,1"})
    void onlyAMarkThatCountsAddsUp(boolean counts, int marks) {
        var fight = withClauses(
                        "{after: turn start, then: {do: mark, name: Tally, counts: " + counts + ", until: battle}}",
                        red("a").rule("Quirk"),
                        blue("b"))
                .toTurn(3, RED);
        assertThat(fight.inspect().effects().count(fight.lineup().unit(fight.id("a")), "Tally"))
                .isEqualTo(marks);
    }

    @Test
    void theOddsOfAnAbilityAreThoseOfItsCheck() {
        var fight = withAbility(
                "window: start phase, effects: [{do: check, stat: WP, penalty: 1, fail: {do: perils}}]",
                red("a").knows("Trick"),
                blue("b"));
        assertThat(odds(fight, "power/trick:" + fight.modelId("a"))).containsExactly("5/12", "7/12");
    }

    @Test
    void soAreThoseOfAnOption() {
        var fight = withClauses("""
                {after: turn start, then: {do: choose, optional: true,
                 options: [{name: Try, then: {do: check, stat: LD, pass: {do: clear-statuses}}}]}}""", red("a").rule("Quirk"), blue("b"));
        assertThat(odds(fight, "choose/try:" + fight.id("a"))).containsExactly("7/12");
    }

    @Test
    void aFailedCheckThatCallsForAnotherComesToAnEnd() {
        String check = "{do: check, stat: LD, penalty: 10, pass: {do: clear-statuses}}";
        var fight = withClauses(
                "{after: turn start, then: " + check + "}, {after: failed leadership, then: " + check + "}",
                red("a").rule("Quirk"),
                blue("b"));
        assertThat(fight.told("Leadership check")).hasSize(11);
    }

    @Test
    void aStateThatRenewsItselfComesToAnEnd() {
        var fight = scene(red("a").rule("Spark"), blue("b")).pack("""
                        rules:
                          - {name: Spark, effects: [{after: turn start, then: {do: afflict, rule: Flame}}]}
                          - name: Flame
                            of: state
                            effects: [{after: gaining, then: [{do: lose, name: Flame}, {do: afflict, rule: Flame}]}]
                        """).start();
        assertThat(fight.told("gains Flame")).hasSize(11);
    }

    @Test
    void hitsThatCarryTheirOwnRuleDoNotChain() {
        var fight = scene(red("a").rifle("Echo"), blue("b").wounds(9))
                .pack("""
                        rules:
                          - name: Echo
                            of: ranged
                            effects: [{after: hits, then: {do: hits, hits: 1, strength: 4, damage: 1, rules: [Echo]}}]
                        """)
                .start()
                .thenAlways(5)
                .shootOut("a", "b");
        assertThat(fight.model("b").getWounds()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "window: shot at, effects: [{do: perils}]|opponent's turn",
                "window: start phase, effects: [{do: check, stat: M, pass: {do: perils}}]|a check is on",
                "window: start phase, effects: [{do: choose, options: []}]|1 to 40 effects",
                "window: start phase, effects: [{do: each, of: enemies, then: {do: each, of: friends, then: {do: perils}}}]|cannot hold another",
                "window: start phase, effects: [{do: roll, perModel: true, results: [{then: [{do: perils}, {do: perils}, {do: perils}, {do: perils}]}]}]|at most 3",
                "window: start phase, effects: [{do: if, then: {do: control}}]|window 'combat'",
                "window: start phase, effects: [{do: if, then: {do: afflict, rule: Nonsense}}]|no enforced rule"
            })
    void aPackThatCannotWorkIsRefused(String fields, String reason) {
        assertThatThrownBy(() -> withAbility(fields, red("a"), blue("b")))
                .isInstanceOfAny(ContentException.class, FieldException.class)
                .hasMessageContaining(reason);
    }
}
