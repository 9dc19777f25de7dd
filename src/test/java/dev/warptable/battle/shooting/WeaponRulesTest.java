package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaponRulesTest {
    private static final String CANNON = "R: 24, FP: 1, RS: 8, D: 1";
    private static final String FLAMER = "R: Template, FP: 1, RS: 4, D: 1";

    @ParameterizedTest
    @CsvSource({"270,7", "180,5", "0,5", "90,3"})
    void aShotStrikesTheFacingThatItComesFrom(int facing, int needed) {
        var tank =
                blue("tank").vehicle().stat(Stat.FRONT, 14).stat(Stat.REAR, 10).facing(facing);
        assertThat(battle(red("a").gun("Cannon", CANNON), tank)
                        .dice(6)
                        .shootOut("a", "tank")
                        .told("from Cannon")
                        .get(0))
                .contains(needed > 6 ? "no chance" : "needing " + needed + "+");
    }

    @ParameterizedTest
    @CsvSource({
        "Hull (Front),90,1",
        "Hull (Front),180,0",
        "Hull (Rear),270,1",
        "Centreline,90,1",
        "Centreline,115,0",
        "Turret,270,1",
        "Sponson (Left),180,1",
        "Sponson (Left),0,0"
    })
    void aMountedWeaponFiresOnlyWithinItsArc(String mount, int facing, int shots) {
        var tank = red("tank")
                .vehicle()
                .facing(facing)
                .rifle()
                .gun("Cannon", CANNON + ", traits: [" + mount + " Mounted]");
        assertThat(battle(tank, blue("b")).shootOut("tank", "b").told("Cannon, "))
                .hasSize(shots);
    }

    @Test
    void aVehicleMaySplitItsFireAtTheCostOfSnapShotsForItsBigGuns() {
        var fight = battle(
                        red("tank").vehicle().rifle().gun("Cannon", CANNON),
                        blue("b"),
                        blue("c").at(30, 30))
                .toStage("shooting.SELECT");
        fight.take("shoot", "tank", fight.units("target", "b", "c"))
                .take("fire", "tank", Commands.choice(fight.modelId("tank") + "/1", "Hold fire"));
        assertThat(fight.story())
                .containsSequence(
                        "Red tank shoots at Blue b.",
                        "Rifle, 1 shot [2] needing 3+: 0 hits.",
                        "Red tank shoots at Blue c.",
                        "Cannon, 1 snap shot (split fire) [1] needing 5+: 0 hits.");
    }

    @Test
    void meltaPiercesAndDoublesDamageOnlyAtCloseRange() {
        Function<Integer, Integer> left = range -> battle(
                        red("a").gun("Melta", CANNON + ", rules: [Melta (" + range + ")]"),
                        blue("tank").vehicle())
                .dice(6, 4)
                .shootOut("a", "tank")
                .model("tank")
                .getWounds();
        assertThat(List.of(left.apply(8), left.apply(6))).containsExactly(1, 3);
    }

    @Test
    void rendingAndShredDoNothingToAVehicleAndShockGivesItAStatus() {
        var fight = battle(
                        red("a").rifle("Rending (2+)", "Shred (2+)", "Shock (Pinned)"),
                        blue("tank").vehicle().stat(Stat.FRONT, 8))
                .dice(5, 5)
                .shootOut("a", "tank");
        assertThat(fight.model("tank").getWounds()).isEqualTo(2);
        assertThat(fight.statuses("tank")).containsExactly(STATUS_PINNED);
    }

    @Test
    void aTemplateHitsEveryEnemyUnderItWithNoRollAndMayNotTouchFriends() {
        var fight = battle(
                        red("a").gun("Flamer", FLAMER),
                        blue("b").count(5).at(17, 27),
                        blue("c").at(20, 24))
                .shootOut("a", "b");
        assertThat(fight.told("from Flamer"))
                .extracting(line -> line.substring(0, line.indexOf(" [")))
                .containsExactly("3 hits from Flamer on Blue b", "1 hit from Flamer on Blue c");
        var blocked = battle(
                        red("a").gun("Flamer", FLAMER),
                        red("friend").at(20, 23),
                        blue("b").at(20, 27),
                        blue("c").at(25, 20))
                .toStage("shooting.SELECT");
        assertThat(blocked.refusal("shoot", "a", blocked.units("target", "b"))).contains("without touching a friend");
    }

    @Test
    void aTemplateThatCanOverloadRollsForIt() {
        assertThat(battle(
                                red("a").gun("Flamer", FLAMER + ", rules: [Overload (1)]"),
                                blue("b").at(20, 27))
                        .dice(1, 1, 6)
                        .shootOut("a", "b")
                        .story())
                .contains("Red a is destroyed.");
    }

    @Test
    void aFireGroupSharesOneBlastMarkerAndOneScatter() {
        assertThat(battle(red("a").count(3).rifle("Blast (3)"), blue("b"))
                        .dice(1, 1, 1)
                        .shootOut("a", "b")
                        .told("scatters"))
                .hasSize(1);
    }

    @Test
    void aBarrageNeedsNoSightAndThenScattersByItsDiceWithNoHitRoll() {
        var fight = scene(red("a").rifle("Blast (5)", "Barrage (2)"), blue("b"))
                .terrain(Terrain.Kind.SOLID, 15, 24, 25, 26)
                .start()
                .dice(4, 1, 1, 90, 6)
                .shootOut("a", "b");
        assertThat(fight.story())
                .containsSequence(
                        "Red a shoots at Blue b.",
                        "Rifle rolls the scatter die [4]: no Hit.",
                        "Rifle scatters [1 1] inches at [90] degrees.",
                        "1 hit from Rifle on Blue b [6] needing 4+: 1 wound.");
    }

    @Test
    void firingProtocolsFiresThatManyWeapons() {
        assertThat(battle(
                                red("a").rifle()
                                        .gun("Cannon", CANNON)
                                        .gun("Mortar", CANNON)
                                        .rule("Firing Protocols (2)"),
                                blue("b"))
                        .shootOut("a", "b")
                        .told("1 shot"))
                .hasSize(2);
    }

    @Test
    void aModelsOwnWeaponRuleCountsForItsWeapons() {
        assertThat(battle(red("a").rifle().rule("Pinning (1)"), blue("b").wounds(2))
                        .dice(6, 6)
                        .shootOut("a", "b")
                        .told("for Pinning"))
                .hasSize(1);
    }

    @Test
    void aShotSelectorCanBreachOnAFour() {
        var fight = battle(red("a").rifle("Shot Selector"), blue("b").stat(Stat.SAV, 3))
                .shoot("a", "b")
                .dice(6, 4, 6)
                .take("fire", "a", Commands.choice("shot-selector", "Breaching (4+)"));
        assertThat(fight.models("b")).isEmpty();
    }
}
