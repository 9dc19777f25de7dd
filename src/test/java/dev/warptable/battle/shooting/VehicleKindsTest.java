package dev.warptable.battle.shooting;

import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VehicleKindsTest {
    private static Squad flyer() {
        return blue("b").vehicle().is(SubType.FLYER);
    }

    private static String shots(Squad shooter, Squad target) {
        return battle(shooter, target).shootOut("a", "b").told("Rifle, ").get(0);
    }

    @Test
    void onlySkyfireShootsAtAFlyerAtFullSkillAndNotUnderAStatus() {
        assertThat(shots(red("a").rifle(), flyer())).contains("snap shot");
        assertThat(shots(red("a").rifle("Skyfire"), flyer())).doesNotContain("snap shot");
        assertThat(shots(red("a").rifle("Skyfire").under(STATUS_STUNNED), flyer()))
                .contains("snap shot");
    }

    @Test
    void aFlyerCannotBeChargedOrReactAndHidesNothing() {
        var fight = battle(
                        red("a").rifle(),
                        flyer().rifle().at(20, 25),
                        blue("behind").at(20, 30))
                .shoot("a", "b");
        assertThat(fight.told("Rifle, ")).hasSize(1);
        assertThat(fight.toStage("charges.SELECT").refusal("charge", "a", fight.units("target", "b")))
                .contains("cannot be charged");
        assertThat(fight.charge("a", "behind").told("charges")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"FLYER,Line (1),2", "SUPER_HEAVY,Line (1),2", "SUPER_HEAVY,Third-Line,1", "TRANSPORT,Third-Line,2"})
    void aGlanceCostsSomeVehiclesHullPoints(SubType kind, String rule, int left) {
        assertThat(battle(
                                red("a").gun("Lance", "R: 24, FP: 1, RS: 8, D: 3"),
                                blue("b").vehicle().is(kind).rule(rule))
                        .dice(6, 4)
                        .shootOut("a", "b")
                        .model("b")
                        .getWounds())
                .isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource({"STABLE,2 shots", "SUPER_HEAVY,2 shots", "TRANSPORT,1 shot"})
    void aStableVehicleShootsAsIfItHadNotMoved(SubType kind, String shots) {
        assertThat(battle(
                                red("a").vehicle().is(kind).rifle("Heavy (FP)"),
                                blue("b").at(20, 40))
                        .move("a", 22, 20)
                        .shootOut("a", "b")
                        .told(shots))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"STABLE,Line (1),0", "TRANSPORT,Independent Fire,0", "TRANSPORT,Line (1),1"})
    void someVehiclesSplitTheirFireAtFullSkill(SubType kind, String rule, int snap) {
        var fight = battle(
                        red("a").vehicle()
                                .is(kind)
                                .rule(rule)
                                .gun("Lance", "R: 24, FP: 1, RS: 8, D: 1")
                                .rifle(),
                        blue("b"),
                        blue("c").at(30, 30))
                .toStage("shooting.SELECT");
        assertThat(fight.take("shoot", "a", fight.units("target", "b", "c"))
                        .finishAttack()
                        .told("snap shot"))
                .hasSize(snap);
    }

    @Test
    void aRapidVehicleThatRushesFiresSnapShotsAndSetsNobodyDown() {
        Supplier<Fight> start = () -> battle(
                red("a").vehicle().is(SubType.RAPID).rifle(),
                red("c").aboard("a"),
                red("idle").at(5, 5),
                blue("b").at(20, 40));
        var fight = start.get().take("rush", "a", toward(25, 20));
        assertThat(fight.refusal("disembark", "c")).contains("has Rushed");
        assertThat(fight.shootOut("a", "b").told("snap shot")).hasSize(1);
        assertThat(start.get().take("disembark", "c", toward(10, 20)).refusal("rush", "a"))
                .contains("set passengers down");
    }

    @Test
    void aSuperHeavyReactsOnlyToTheGreat() {
        Function<Squad, Boolean> reacts = shooter -> battle(
                        shooter.rifle(),
                        blue("b").vehicle().is(SubType.SUPER_HEAVY).rifle())
                .shoot("a", "b")
                .offers("return-fire", "b");
        assertThat(reacts.apply(red("a"))).isFalse();
        assertThat(reacts.apply(red("a").is(ModelType.PARAGON))).isTrue();
    }

    @Test
    void aSuperHeavyCarriesSeveralUnitsUpToItsCapacityAndAllLeaveItsWreck() {
        Function<Integer, Boolean> fits = count -> battle(
                        red("bus").vehicle().is(SubType.SUPER_HEAVY).at(20, 17),
                        red("in").count(count).aboard("bus"),
                        red("a").count(2),
                        blue("b"))
                .offers("embark", "a");
        assertThat(fits.apply(4)).isTrue();
        assertThat(fits.apply(5)).isFalse();
        var fight = battle(
                        red("a").gun("Lance", "R: 24, FP: 1, RS: 9, D: 3"),
                        blue("bus").vehicle().is(SubType.SUPER_HEAVY),
                        blue("b").count(2).aboard("bus"),
                        blue("c").count(3).aboard("bus"))
                .dice(6, 6)
                .shootOut("a", "bus")
                .toTurn(1, BLUE);
        assertThat(fight.models("b")).hasSize(2);
        assertThat(fight.models("c")).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "Thunderhawk Transport Bay,2,6,true",
        "Thunderhawk Transport Bay,3,6,false",
        "Mastodon Transport Bay,3,6,true",
        "Mastodon Transport Bay,1,7,false",
        "Line (1),1,2,false"
    })
    void aBayTakesAFewLargerModels(String bay, int count, int bulk, boolean fits) {
        assertThat(battle(
                                red("bus")
                                        .vehicle()
                                        .stat(Stat.CAPACITY, 40)
                                        .rule(bay)
                                        .at(21.5, 17),
                                red("a").is(ModelType.WALKER)
                                        .rule("Bulky (" + bulk + ")")
                                        .count(count),
                                blue("b"))
                        .offers("embark", "a"))
                .isEqualTo(fits);
    }

    @Test
    void indirectFireHitsTheSide() {
        var fight = scene(
                        red("a").gun("Mortar", "R: 48, FP: 1, RS: 8, D: 1, rules: [Barrage (1), Blast (5)]"),
                        blue("b").vehicle().stat(Stat.SIDE, 10))
                .terrain(Terrain.Kind.SOLID, 10, 23, 30, 25)
                .start();
        assertThat(fight.shootOut("a", "b").told("from Mortar").get(0)).contains("needing 3+");
    }

    @Test
    void theOwnerChoosesWhichStatusARepairRemoves() {
        var fight = battle(red("a").vehicle().under(STATUS_STUNNED).under(STATUS_SUPPRESSED), blue("b"))
                .dice(6)
                .toStage("repair.STATUS");
        assertThat(fight.take("remove/suppressed", "a").statuses("a")).containsExactly(STATUS_STUNNED);
    }
}
