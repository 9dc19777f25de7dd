package dev.warptable.battle.assault;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Red's Walker at (20, 20) outnumbers Blue, whose first model touches it at (20, 21). */
class DisengageTest {
    private static Scene losing(Squad loser, Squad... others) {
        var squads = new ArrayList<>(List.of(
                red("a").is(ModelType.WALKER).wounds(5),
                red("idle").at(3, 3),
                loser.inCombat(),
                blue("spare").at(45, 45)));
        squads.addAll(List.of(others));
        return scene(squads.toArray(Squad[]::new));
    }

    private static Fight lost(Scene scene) {
        return scene.start().toStage("resolution.AFTERMATH");
    }

    @Test
    void aUnitWithItsBackToAWallLeavesThroughTheEnemy() {
        var fight = lost(losing(blue("b"))
                        .terrain(Terrain.Kind.SOLID, 10, 21.6, 30, 23)
                        .terrain(Terrain.Kind.SOLID, 10, 18, 19.4, 21.6)
                        .terrain(Terrain.Kind.SOLID, 20.6, 18, 30, 21.6))
                .take("disengage", "b", toward(20, 0));
        assertThat(fight.model("b").getPosition()).isEqualTo(point(20, 15));
        assertThat(fight.told("Routed")).isEmpty();
    }

    @Test
    void aMoveThatWouldEndTooNearCarriesOnJustUntilItIsClear() {
        var fight = lost(losing(blue("b").stat(Stat.M, 2))).take("disengage", "b", toward(20, 0));
        assertThat(fight.model("b").getPosition()).isEqualTo(point(20, 17.01));
    }

    @Test
    void aSlowSquadCarriesOnTogether() {
        var fight = lost(losing(blue("b").count(3).stat(Stat.M, 1))).take("disengage", "b", toward(20, 48));
        assertThat(fight.told("Routed")).isEmpty();
        assertThat(fight.models("b"))
                .hasSize(3)
                .allMatch(model -> Plane.distance(
                                fight.model(model).getPosition(),
                                fight.model("a").getPosition())
                        > 298);
    }

    @Test
    void aPlayersOwnRouteCarriesOnOnlyAsFarAsItMust() {
        var fight = lost(losing(blue("b").stat(Stat.M, 2)));
        assertThat(fight.refusal("disengage", "b", fight.route("b", 20, 18))).contains("more than 2\"");
        assertThat(fight.refusal("disengage", "b", fight.route("b", 20, 15))).contains("that far");
        assertThat(fight.refusal("disengage", "b", fight.route("b", 20, 18, 17, 18)))
                .contains("that far");
        assertThat(fight.refusal("disengage", "b", fight.route("b", 20, 23.5))).contains("that far");
        assertThat(fight.take("disengage", "b", fight.route("b", 20, 17))
                        .model("b")
                        .getPosition())
                .isEqualTo(point(20, 17));
    }

    @Test
    void enemiesOutsideTheCombatAreKeptAtTheUsualInch() {
        var fight = lost(losing(blue("b"), red("other").at(20, 27)));
        assertThat(fight.refusal("disengage", "b", fight.route("b", 21.5, 26.5)))
                .contains("more than 1\"");
        assertThat(fight.take("disengage", "b", toward(20, 24.5)).model("b").getPosition())
                .isEqualTo(point(20, 24.5));
    }
}
