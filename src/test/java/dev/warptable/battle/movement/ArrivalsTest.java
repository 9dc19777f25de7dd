package dev.warptable.battle.movement;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArrivalsTest {
    private static Fight secondTurn(Squad... reserves) {
        var squads = Stream.concat(
                        Stream.of(reserves).map(Squad::inReserves),
                        Stream.of(red("idle").at(3, 3), blue("enemy").rifle()))
                .toArray(Squad[]::new);
        return scene(squads).start(1, 1).toTurn(1, BLUE).dice(6, 6).toStage("reserves.ENTER");
    }

    @Test
    void oneUnitATurnDeepStrikesAnywhereFromTheSecondTurnAndCannotCharge() {
        assertThat(scene(red("a").rule("Deep Strike").inReserves(), red("idle"), blue("b"))
                        .start(6)
                        .refusal("deep-strike", "a"))
                .contains("first battle turn");
        var fight = secondTurn(red("a").rule("Deep Strike"), red("c").rule("Deep Strike"));
        assertThat(fight.refusal("deep-strike", "a", fight.route("a", 1, 30))).contains("1\" from table edges");
        fight.take("deep-strike", "a", toward(20, 34)).pass();
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 34));
        assertThat(fight.refusal("deep-strike", "c")).contains("Only one unit");
        assertThat(fight.answer("pass").toTurn(2, BLUE).told("Reposition")).isEmpty();
    }

    @Test
    void anArrivalMayBeInterceptedWithSnapShots() {
        var fight = secondTurn(red("a")).take("arrive", "a", toward(20, 10)).take("intercept", "enemy");
        assertThat(fight.told("Rifle, ")).singleElement().asString().contains("snap shot");
    }

    @Test
    void anOutflankerEntersOutsideTheEnemysZoneAndCannotChargeThatTurn() {
        var fight = scene(
                        red("a").rule("Outflank").inReserves(),
                        red("c").at(10, 25),
                        blue("b").at(10, 33))
                .start(6)
                .take("outflank", "a", toward(3, 47));
        assertThat(fight.model("a").getPosition().getY()).isBetween(3000, 4150);
        assertThat(fight.toStage("charges.SELECT").refusal("charge", "a")).contains("entered play");
    }

    @Test
    void anInfiltratorDeploysOutsideItsZoneAtADistanceAndCannotChargeInTheFirstTurn() {
        var fight = scene(red("a").rule("Infiltrate (9)"), red("c"), blue("b"))
                .deploy(1, 6, 6, 1, 6)
                .toStage("deployment.DEPLOY")
                .take("deploy", "b", toward(24, 37));
        assertThat(fight.refusal("infiltrate", "a", fight.route("a", 24, 28))).contains("more than 9\"");
        assertThat(fight.refusal("infiltrate", "a", fight.route("a", 5, 40))).contains("enemy's deployment zone");
        fight.take("infiltrate", "a", fight.route("a", 24, 26));
        assertThat(fight.toStage("move.SELECT").pass().turn().getActiveSeat())
                .as("Red had no charge to declare")
                .isEqualTo(BLUE);
    }

    @Test
    void anOutflankerMayRush() {
        var fight = scene(
                        red("a").rule("Outflank").inReserves(),
                        red("idle").at(3, 3),
                        blue("b").at(45, 45))
                .start(6)
                .take("rush-outflank", "a", toward(23, 24));
        assertThat(fight.model("a").getPosition()).isEqualTo(point(10, 24));
        assertThat(fight.unit("a").getDeedsList()).contains(Deed.DEED_RUSHED);
    }

    @Test
    void aUnitEntersItsEdgeMoreThanTwoInchesFromEnemies() {
        var fight = scene(red("a").inReserves(), red("idle").at(3, 3), blue("b").at(24, 1))
                .start(6);
        assertThat(fight.refusal("arrive", "a", fight.route("a", 26.2, 5.98))).contains("that far");
        assertThat(fight.take("arrive", "a", fight.route("a", 27, 6)).models("a"))
                .hasSize(1);
    }

    @Test
    void aUnitWhoseWholeEdgeIsHeldWaits() {
        var fight = scene(
                        red("a").inReserves(),
                        red("idle"),
                        blue("b").count(12).at(2, 1).spaced(4))
                .terrain(Terrain.Kind.IMPASSABLE, 0, 2, 1, 13)
                .terrain(Terrain.Kind.IMPASSABLE, 47, 2, 48, 13)
                .start(6)
                .take("arrive", "a", toward(24, 6));
        assertThat(fight.unit("a").getLocation()).isEqualTo(Location.LOCATION_RESERVES);
    }

    @Test
    void aUnitThatHasJustArrivedCannotEmbark() {
        var fight = scene(
                        red("a").inReserves(),
                        red("carrier").vehicle().at(20, 8),
                        blue("b").at(45, 45))
                .start(6)
                .take("arrive", "a", toward(20, 5));
        assertThat(fight.refusal("embark", "a")).contains("arrived from Reserves");
    }

    @Test
    void aUnitThatIsShotDownAsItLandsHasStillUsedTheTurnsDeepStrike() {
        var fight = secondTurn(red("a").rule("Deep Strike"), red("c").rule("Deep Strike"))
                .take("deep-strike", "a", toward(20, 34))
                .dice(6, 6)
                .take("intercept", "enemy")
                .finishAttack();
        assertThat(fight.story()).contains("Red a is destroyed.");
        assertThat(fight.refusal("deep-strike", "c")).contains("Only one unit");
    }
}
