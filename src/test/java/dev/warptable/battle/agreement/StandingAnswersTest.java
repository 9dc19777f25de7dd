package dev.warptable.battle.agreement;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.Fight;
import dev.warptable.battle.army.SubType;
import dev.warptable.engine.Commands;
import dev.warptable.engine.flow.Referee;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandingAnswersTest {
    private static Fight delegate(Fight fight, int seat, String topic) {
        return fight.intervene(seat, StandingAnswerEditor.VERB, Commands.choice(topic, "Decide for me"));
    }

    @Test
    void answersThatAlreadyStandAreRefused() {
        var fight = delegate(battle(red("a").rifle(), blue("b")), BLUE, "allocation");
        assertThatThrownBy(() -> delegate(fight, BLUE, "allocation")).hasMessage(Referee.NO_CHANGE);
    }

    @Test
    void woundsAreAllocatedUnaskedEvenThoseAlreadyWaiting() {
        var fight = battle(red("a").rifle(), blue("b").count(2)).dice(6, 6).shoot("a", "b");
        assertThat(fight.decision().getKind()).isEqualTo("damage.ALLOCATE");
        assertThat(delegate(fight, BLUE, "allocation").models("b")).hasSize(1);
    }

    @Test
    void theBestWillpowerIsUsedUnaskedUntilThePlayerSaysOtherwise() {
        var fight = delegate(
                        battle(
                                red("seer").psyker("Hex"),
                                blue("b").and("leader").is(SubType.SERGEANT).willpower(9)),
                        BLUE,
                        "willpower")
                .cast("Hex", "seer");
        assertThat(fight.told("Resistance").get(0)).contains("against 9");
        fight.intervene(BLUE, StandingAnswerEditor.VERB, Commands.choice("willpower", "Ask me"))
                .toTurn(2, RED)
                .cast("Hex", "seer");
        assertThat(fight.offers("check", "leader")).isTrue();
    }

    @Test
    void weaponsAndTheirOrderAreChosenUnasked() {
        var fight = battle(
                red("a").rifle()
                        .gun("Cannon", "R: 24, FP: 1, RS: 8, D: 1")
                        .and("mate")
                        .rifle(),
                blue("b"));
        assertThat(delegate(delegate(fight, RED, "weapons"), RED, "order")
                        .shoot("a", "b")
                        .told("1 shot"))
                .hasSize(2);
    }

    @Test
    void oneUnitIsNeverAskedAboutReposition() {
        var fight = battle(red("a"), blue("b"), blue("c").at(24, 30));
        fight.intervene(BLUE, StandingAnswerEditor.VERB, fight.units("no-reposition", "b"))
                .move("a", 20, 22);
        assertThat(List.of(fight.offers("reposition", "b"), fight.offers("reposition", "c")))
                .containsExactly(false, true);
    }
}
