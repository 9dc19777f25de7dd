package dev.warptable.battle.field;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Scene;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineOfSightTest {
    private static boolean sees(Scene scene) {
        var fight = scene.start();
        boolean sees = fight.query(Commands.query("sight", fight.id("a"))).getFactsList().stream()
                .anyMatch(fact -> fact.getSubject() == fight.id("b"));
        assertThat(fight.query(Commands.query("sight", fight.id("b"))).getFactsList().stream()
                        .anyMatch(fact -> fact.getSubject() == fight.id("a")))
                .as("mutual")
                .isEqualTo(sees);
        return sees;
    }

    @ParameterizedTest
    @CsvSource({
        "SOLID,0.1,false",
        "HEAVY_COVER,0.1,false",
        "MEDIUM_COVER,3,true",
        "MEDIUM_COVER,3.1,false",
        "LIGHT_COVER,6,true",
        "IMPASSABLE,6,true",
        "DANGEROUS,6,true"
    })
    void terrainBlocksByItsKindAndDepth(Terrain.Kind kind, double depth, boolean seen) {
        assertThat(sees(scene(red("a"), blue("b")).terrain(kind, 15, 22, 25, 22 + depth)))
                .isEqualTo(seen);
    }

    @Test
    void heavyTerrainHidesThoseInsideIt() {
        assertThat(sees(scene(red("a"), blue("b")).terrain(Terrain.Kind.HEAVY_COVER, 15, 29, 25, 35)))
                .isFalse();
    }

    @Test
    void vehiclesBlockAndOtherModelsDoNot() {
        assertThat(sees(scene(red("a"), red("tank").vehicle().at(20, 25), blue("b"))))
                .isFalse();
        assertThat(sees(scene(red("a"), red("crowd").count(5).at(17, 25), blue("b"))))
                .isTrue();
    }

    @Test
    void theEdgeOfOneBaseIsEnough() {
        assertThat(sees(scene(red("a"), blue("b")).terrain(Terrain.Kind.SOLID, 15, 24, 20.3, 26)))
                .isTrue();
    }

    @Test
    void distanceIsFromBaseToBaseRoundedUp() {
        var fight = battle(red("a"), blue("b"));
        assertThat(fight.query(Commands.query("sight", fight.id("a")))
                        .getFacts(0)
                        .getValue())
                .isEqualTo("10");
    }
}
