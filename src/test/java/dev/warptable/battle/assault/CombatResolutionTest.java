package dev.warptable.battle.assault;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.stat.Stat;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombatResolutionTest {
    /** Red kills one of Blue's two models, and wins by 1. Then come the given dice. */
    private static Fight won(Squad red, Integer... dice) {
        return battle(
                        red.sword().stat(Stat.I, 5),
                        red("idle").at(3, 3),
                        blue("b").count(2).inCombat(),
                        blue("spare").at(45, 45))
                .dice(6, 6, 1)
                .dice(dice)
                .untilTold("The combat of");
    }

    @Test
    void casualtiesNumbersAndStandardsDecideAndTheLoserChecksLessTheMargin() {
        var fight = won(
                red("a").rule("Vexilla").rule("Aflame (1)").is(ModelType.WALKER).wounds(3));
        assertThat(fight.told("The combat of")).singleElement().asString().endsWith("goes to Red, 3 to 0.");
        assertThat(fight.told("losing the combat"))
                .singleElement()
                .asString()
                .contains("against 3 (the margin -3, Aflame -1)");
    }

    @Test
    void aTieCallsForNoCheckAndBothMayHold() {
        var fight = battle(red("a"), blue("b").inCombat()).toTurn(1, BLUE);
        assertThat(fight.told("is a tie")).isNotEmpty();
        assertThat(fight.told("Leadership")).isEmpty();
        assertThat(fight.unit("a").getLocked()).isTrue();
    }

    @Test
    void aSteadyLoserMayDisengageAndTheWinnerThenConsolidate() {
        var fight = won(red("a")).take("disengage", "b", toward(20, 48));
        assertThat(fight.offers("pursue", "a")).isFalse();
        fight.take("consolidate", "a", toward(20, 0));
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 15));
        assertThat(List.of(fight.unit("a").getLocked(), fight.unit("b").getLocked()))
                .containsOnly(false);
        assertThat(fight.told("Routed")).isEmpty();
    }

    @Test
    void aBrokenLoserFallsBackAndAPursuerThatCatchesItLocksItAgain() {
        var fight = won(red("a"), 6, 5, 1).dice(6).take("pursue", "a");
        assertThat(fight.story()).containsSubsequence("Blue b is Routed.", "Blue b falls back.", "Red a pursues.");
        assertThat(fight.unit("b").getLocked()).isTrue();
    }

    @Test
    void theWinnerMayGunDownInsteadAndMustIfItIsSlow() {
        var fight = won(
                red("a").rule("Slow and Purposeful").gun("Carbine", "R: 18, FP: 1, RS: 4, D: 1, traits: [Assault]"),
                6,
                5,
                1);
        assertThat(fight.refusal("pursue", "a")).contains("Slow and Purposeful");
        assertThat(fight.take("gun-down", "a").told("Carbine, 1 snap shot")).hasSize(1);
    }

    @Test
    void aVanguardUnitScoresForDrivingAnEnemyFromAMarker() {
        var fight = scene(
                        red("a").sword().stat(Stat.I, 5).rule("Vanguard (2)"),
                        red("idle").at(3, 3),
                        blue("b").inCombat(),
                        blue("spare").at(45, 45))
                .objective(22, 23, 3)
                .start()
                .dice(6, 6)
                .untilTold("Vanguard");
        assertThat(fight.told("Vanguard")).singleElement().asString().startsWith("Red scores 2");
    }
}
