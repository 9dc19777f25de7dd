package dev.warptable.battle.field;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.proto.Argument;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.table.Point;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Blue's carrier, of radius 2, is wrecked at (20, 30). A passenger's radius is 0.49. */
class EmergencyExitTest {
    private static final Point WRECK = point(20, 30);
    private static final String LANCE = "R: 24, FP: 1, RS: 9, D: 3";

    private static Scene carrying(int passengers) {
        return scene(
                red("gun").gun("Lance", LANCE),
                blue("carrier").vehicle().stat(Stat.CAPACITY, 30),
                blue("a").count(passengers).aboard("carrier"));
    }

    private static Fight wrecked(Scene scene) {
        return scene.start().dice(6, 6).shoot("gun", "carrier");
    }

    private static boolean touchesHull(Fight fight, String model) {
        return Plane.distance(fight.model(model).getPosition(), WRECK) <= 249 + Contact.GAP;
    }

    @Test
    void passengersOfAWreckTouchItsHullWhileThereIsRoomAndThenASquadMate() {
        var fight = wrecked(carrying(20)).pass();
        assertThat(fight.models("a"))
                .hasSize(20)
                .filteredOn(model -> touchesHull(fight, model))
                .hasSizeBetween(14, 16);
        assertThat(fight.models("a"))
                .allMatch(model -> fight.models("a").stream()
                        .anyMatch(mate -> touchesHull(fight, model)
                                || (!mate.equals(model)
                                        && Plane.distance(
                                                        fight.model(model).getPosition(),
                                                        fight.model(mate).getPosition())
                                                <= 98 + Contact.GAP)));
    }

    @Test
    void aPlayersOwnPlacesMustTouchTheHullButNeedNotBeInCoherency() {
        var fight = wrecked(carrying(2));
        Function<Double, Argument> secondAt = x -> fight.route("a 1", 22.5, 30).toBuilder()
                .mergeFrom(fight.route("a 2", x, 30))
                .build();
        assertThat(fight.refusal("bail-out", "a", secondAt.apply(23.5))).contains("must touch the hull");
        assertThat(fight.take("bail-out", "a", secondAt.apply(17.5)).models("a"))
                .hasSize(2);
    }

    @Test
    void passengersWithNoRoomAtTheHullAreLost() {
        var fight = wrecked(carrying(2)
                        .terrain(Terrain.Kind.IMPASSABLE, 16, 26, 24, 28)
                        .terrain(Terrain.Kind.IMPASSABLE, 16, 32, 24, 34)
                        .terrain(Terrain.Kind.IMPASSABLE, 16, 28, 18.3, 32)
                        .terrain(Terrain.Kind.IMPASSABLE, 21.7, 28, 24, 32))
                .pass();
        assertThat(fight.story()).contains("Blue a is destroyed.");
    }

    private static Fight wreckedInItsOwnTurn(Squad carrier) {
        return scene(
                        carrier.vehicle().wounds(1),
                        red("a").aboard("carrier"),
                        blue("b").at(45, 45))
                .terrain(Terrain.Kind.DANGEROUS, 19, 22.5, 21, 23)
                .start()
                .dice(1)
                .move("carrier", 20, 22)
                .take("bail-out", "a");
    }

    @Test
    void leavingAWreckCountsAsMovingAndDisordersAChargeUnlessItWasAnAssaultVehicle() {
        assertThat(wreckedInItsOwnTurn(red("carrier")).unit("a").getDeedsList())
                .contains(Deed.DEED_MOVED, Deed.DEED_DISORDERED);
        assertThat(wreckedInItsOwnTurn(red("carrier").rule("Assault Vehicle"))
                        .unit("a")
                        .getDeedsList())
                .doesNotContain(Deed.DEED_DISORDERED);
    }

    @Test
    void aCharacterCannotLeaveItsUnitInTheTurnInWhichTheyLeftAWreck() {
        var fight = scene(
                        red("carrier").vehicle().wounds(1),
                        red("a").at(20, 17),
                        red("hero").is(SubType.COMMAND).at(21, 17),
                        blue("b").at(45, 45))
                .terrain(Terrain.Kind.DANGEROUS, 19, 22.5, 21, 23)
                .start()
                .take("join", "hero")
                .take("embark", "a")
                .toTurn(2, Squad.RED)
                .dice(1)
                .move("carrier", 20, 22)
                .take("bail-out", "a");
        assertThat(fight.refusal("leave", "hero")).contains("disembarked");
    }
}
