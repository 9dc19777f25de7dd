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
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(fight.told("The combat of"))
                .singleElement()
                .asString()
                .endsWith("goes to Red, 3 to 0. Red has 3 (enemies slain +1, more models +1, Standard +1).");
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
        assertThat(fight.story())
                .containsSubsequence("Blue b is Routed by losing the combat.", "Blue b falls back.", "Red a pursues.");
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

    @ParameterizedTest
    @CsvSource({"16.8,1", "24.3,0"})
    void vanguardGoesByWhereTheEnemyStoodAsTheAssaultPhaseBegan(double markerY, int awards) {
        var fight = scene(
                        red("a"),
                        red("idle").at(3, 3),
                        blue("b").sword().stat(Stat.I, 5).rule("Vanguard (2)").at(20, 23.5))
                .objective(20, markerY, 3)
                .start()
                .toStage("charges.SELECT")
                .dice(6, 6)
                .charge("a", "b")
                .untilTold("massacre")
                .pass();
        assertThat(fight.told("Vanguard")).hasSize(awards);
    }

    @Test
    void modelsLostToAWarpRuptureInTheFightScoreForTheEnemy() {
        var fight = battle(
                        red("a").psyker("Force sword")
                                .sword()
                                .is(SubType.SERGEANT)
                                .willpower(11)
                                .and("mate")
                                .count(3),
                        blue("b").count(2).inCombat())
                .toStage("fight.ACTIVE_WEAPONS");
        fight.dice(1, 1)
                .answer("fight", Commands.choice("" + fight.modelId("a"), "Force sword with Force"))
                .untilTold("The combat of");
        assertThat(fight.told("The combat of")).singleElement().asString().endsWith("Blue has 2 (enemies slain +2).");
    }

    @Test
    void aCombatWithAVehicleIsResolvedAsAnyOtherAndTheVehicleIsOneModel() {
        Function<Integer, Fight> against =
                models -> battle(red("a").count(models), blue("tank").vehicle().at(20, 24))
                        .charge("a", "tank")
                        .untilTold("The combat of");
        assertThat(against.apply(1).told("is a tie")).hasSize(1);
        assertThat(against.apply(2).told("goes to Red, 1 to 0")).hasSize(1);
        assertThat(against.apply(2).decision().getKind()).isNotEqualTo("resolution.AFTERMATH");
    }

    @Test
    void aUnitThatPilesInFromAVehicleToItsEscortIsLocked() {
        var fight = battle(
                        red("a").and("mate").at(22.5, 24).spaced(2.9),
                        red("c").at(20, 21.5).and("other").spaced(4),
                        blue("tank").vehicle().at(20, 24),
                        blue("b").at(24, 22.5))
                .untilTold("The combat of")
                .toTurn(1, BLUE);
        assertThat(fight.unit("a").getLocked()).isTrue();
    }

    @Test
    void theLosersCheckIsOneToAvoidAStatus() {
        var fight =
                battle(red("a").count(2), blue("b").rule("Stubborn").inCombat()).untilTold("The combat of");
        assertThat(fight.told("losing the combat")).singleElement().asString().contains("Stubborn +2");
    }
}
