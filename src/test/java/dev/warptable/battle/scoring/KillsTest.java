package dev.warptable.battle.scoring;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.proto.battle.Award;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.ObjectiveScored;
import java.util.List;
import org.junit.jupiter.api.Test;

class KillsTest {

    private static Squad vanguard() {
        return red("van").rifle().rule("Vanguard (2)");
    }

    private static List<Integer> scores(Fight fight, Award award) {
        return fight.events(event -> event.getScored().getAward() == award).stream()
                .map(event -> event.getScored().getPoints())
                .toList();
    }

    @Test
    void vanguardScoresOnceForShootingDownAUnitBetweenTwoMarkers() {
        var fight = scene(vanguard(), blue("b"), blue("spare").at(45, 45))
                .objective(20, 32, 3)
                .objective(20, 28, 3)
                .start()
                .dice(6, 6)
                .shootOut("van", "b");
        assertThat(fight.events(BattleEvent::hasScored))
                .extracting(BattleEvent::getScored)
                .extracting(ObjectiveScored::getPoints, ObjectiveScored::getCause, ObjectiveScored::getEnemy)
                .containsExactly(tuple(2, "Vanguard", fight.id("b")));
    }

    @Test
    void vanguardScoresOnceForSlayingInCombatAUnitBetweenTwoMarkers() {
        var fight = scene(
                        vanguard().stat(Stat.I, 5),
                        blue("b").inCombat(),
                        blue("spare").at(45, 45))
                .objective(18, 22, 3)
                .objective(22, 22, 3)
                .start(6, 6)
                .untilTold("is destroyed")
                .toTurn(1, BLUE);
        assertThat(scores(fight, Award.AWARD_VANGUARD)).containsExactly(2);
    }

    @Test
    void aUnitIsNotExpendableInATurnThatItBeganWithACharacterWhoIsNot() {
        var fight = scene(
                        red("a").rule("Expendable (3)"),
                        red("hero").is(SubType.COMMAND).at(18, 20),
                        blue("b").rifle())
                .secondaries(0, 0, 0, 4)
                .start()
                .take("join", "hero")
                .toTurn(1, BLUE)
                .dice(6, 6)
                .shootOut("b", "a");
        assertThat(scores(fight, Award.AWARD_FIRST_STRIKE)).containsExactly(4);
    }

    @Test
    void aUnitIsExpendableFromTheTurnAfterItLosesItsLastModelThatIsNot() {
        var fight = scene(
                        red("a").rifle(),
                        blue("b").role("High Command").rule("Expendable (3)").and("driver"),
                        blue("spare").at(45, 45))
                .secondaries(5, 0, 0, 0)
                .start()
                .dice(6, 6)
                .shootOut("a", "b")
                .toTurn(2, RED)
                .dice(6, 6)
                .shootOut("a", "b");
        assertThat(scores(fight, Award.AWARD_SLAY_THE_WARLORD)).containsExactly(2);
    }

    @Test
    void suddenDeathScoresForNobodyWhenBothSidesAreGone() {
        var fight = battle(red("a").rifle(), blue("b").rifle())
                .dice(6, 6, 6, 6)
                .shoot("a", "b")
                .take("return-fire", "b")
                .toEnd();
        assertThat(fight.result().getReason()).isEqualTo("Sudden Death. A draw, 0 victory points to 0.");
    }
}
