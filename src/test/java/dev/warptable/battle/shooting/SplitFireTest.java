package dev.warptable.battle.shooting;

import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Query;
import java.util.List;
import org.junit.jupiter.api.Test;

class SplitFireTest {
    private static Squad tank() {
        return red("a").vehicle()
                .rifle()
                .gun("Cannon", "R: 24, FP: 1, RS: 8, D: 1")
                .gun("Stubber", "R: 24, FP: 1, RS: 3, D: 1");
    }

    private static Fight start(Squad tank) {
        return battle(tank, blue("b"), blue("c").at(30, 30), blue("d").at(10, 30));
    }

    private static Argument hold(Fight fight, int gun) {
        return Commands.choice(fight.modelId("a") + "/" + gun, "Hold fire");
    }

    /** Lists two targets, and fires only the rifle at the first. */
    private static Fight split(Fight fight) {
        return fight.toStage("shooting.SELECT")
                .take("shoot", "a", fight.units("target", "b", "c"))
                .take("fire", "a", hold(fight, 1), hold(fight, 2));
    }

    private static List<Integer> targets(Fight fight) {
        return fight.finishAttack().events().stream()
                .filter(event -> event.getBattle().hasAttack())
                .map(event -> event.getBattle().getAttack().getTarget())
                .toList();
    }

    @Test
    void aVehicleNamesEachTargetAfterTheLastAttackAndNoneTwice() {
        var fight = split(start(tank()));
        assertThat(fight.refusal("shoot", "a", fight.units("target", "b"))).isNotEmpty();
        assertThat(targets(fight.take("shoot", "a", fight.units("target", "d"))))
                .containsExactly(fight.id("b"), fight.id("d"));
    }

    @Test
    void theTargetThatWasListedIsTheDefault() {
        var fight = split(start(tank()));
        assertThat(targets(fight)).containsExactly(fight.id("b"), fight.id("c"));
    }

    @Test
    void aVehicleMayGoOnToMoreTargetsThanItListedOrStop() {
        var fight = split(start(tank())).pass();
        fight.take("fire", "a", hold(fight, 2)).take("shoot", "a", fight.units("target", "d"));
        assertThat(targets(fight)).containsExactly(fight.id("b"), fight.id("c"), fight.id("d"));
        assertThat(fight.told("Cannon, ")).hasSize(1);
        assertThat(targets(split(start(tank())).answer("pass"))).hasSize(1);
    }

    @Test
    void aStandingAnswerKeepsToTheList() {
        var fight = split(start(tank()).intervene(RED, "standing-answers", Commands.choice("order", "Decide for me")));
        assertThat(fight.told("Cannon, ")).hasSize(1);
    }

    @Test
    void aVehicleThatRushedCannotSplitItsFire() {
        var fight = start(tank().is(SubType.RAPID))
                .take("rush", "a", toward(22, 20))
                .toStage("shooting.SELECT");
        assertThat(fight.refusal("shoot", "a", fight.units("target", "b", "c"))).isNotEmpty();
    }

    @Test
    void theOwnerIsNotAskedToHoldItsLastWeapon() {
        var fight = start(tank()).toStage("shooting.SELECT");
        fight.take("shoot", "a", fight.units("target", "b", "c"))
                .take("fire", "a", hold(fight, 1))
                .toStage("attack.NEXT_TARGET")
                .pass();
        assertThat(fight.told("Cannon, ")).hasSize(1);
    }

    @Test
    void theNextTargetHasOdds() {
        var fight = split(start(tank()));
        var answer = Commands.answer(fight.decision(), "shoot:" + fight.id("a"), fight.units("target", "d"))
                .getAnswer();
        assertThat(fight.query(Query.newBuilder()
                                .setKind("odds")
                                .setAnswer(answer)
                                .build())
                        .getOddsList())
                .hasSize(3);
    }
}
