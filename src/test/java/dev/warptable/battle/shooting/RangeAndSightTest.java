package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wall hides the nearer of two enemies, 9" off, and leaves in sight the further, 15" off. */
class RangeAndSightTest {
    private static Fight facing(Squad unit) {
        return scene(unit, red("spare").rifle().at(40, 30), blue("b").count(2).spaced(12.5))
                .terrain(Terrain.Kind.SOLID, 18, 26, 22, 28)
                .start()
                .toStage("shooting.SELECT");
    }

    @Test
    void theModelInRangeMustBeOneThatIsSeen() {
        assertThat(facing(red("a").gun("Gun", "R: 12, FP: 1, RS: 4, D: 1")).offers("shoot", "a"))
                .isFalse();
        assertThat(facing(red("a").gun("Gun", "R: 16, FP: 1, RS: 4, D: 1")).offers("shoot", "a"))
                .isTrue();
    }

    @Test
    void aBarrageThatReachesOnlyHiddenModelsFiresIndirectly() {
        var mortar = red("a").gun("Mortar", "R: 12, FP: 1, RS: 4, D: 1, rules: [Barrage (1), Blast (3)]");
        assertThat(facing(mortar).shootOut("a", "b").events())
                .noneMatch(event -> event.getBattle().hasHits());
    }

    @Test
    void theModelInAGunsArcMustBeOneThatIsSeen() {
        var tank = red("a").vehicle().at(20, 18).gun("Gun", "R: 24, FP: 1, RS: 4, D: 1, traits: [Centreline Mounted]");
        assertThat(facing(tank).offers("shoot", "a")).isFalse();
    }

    @Test
    void aBlastMayBePlacedOnAModelThatIsHiddenOrOutOfRange() {
        var fight = battle(
                        red("a").gun("Gun", "R: 10, FP: 1, RS: 4, D: 1, rules: [Blast (3)]"),
                        blue("b").count(2).spaced(12.5),
                        blue("c").at(34, 30))
                .shoot("a", "b")
                .dice(6, 1, 6);
        fight.take("fire", "a", Commands.entities("aim", fight.modelId("b 2")));
        assertThat(fight.finishAttack().models("c")).isEmpty();
    }

    @Test
    void aModelWhoseBallisticSkillHasFallenToNothingCannotShoot() {
        var flamer = red("a").stat(Stat.BS, 1).rule("Weakened (BS)").gun("Flamer", "R: Template, FP: 1, RS: 4, D: 1");
        assertThat(facing(flamer.at(30, 25)).offers("shoot", "a")).isFalse();
    }

    @Test
    void aWeaponWithNoFirepowerCannotFire() {
        assertThat(facing(red("a").gun("Gun", "R: 24, FP: 0, RS: 4, D: 1, rules: [Heavy (FP)]"))
                        .offers("shoot", "a"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"Ordnance (R),false,true", "Ordnance (R),true,false", "Ordnance (D),false,false"})
    void ordnanceDoublesARangeIfTheUnitStoodStill(String rule, boolean moves, boolean reaches) {
        var fight = battle(
                red("a").gun("Mortar", "R: 12, FP: 1, RS: 4, D: 1, rules: [" + rule + "]"),
                red("spare").rifle().at(30, 25),
                blue("b").at(20, 44));
        (moves ? fight.move("a", 20, 21) : fight).toStage("shooting.SELECT");
        assertThat(fight.offers("shoot", "a")).isEqualTo(reaches);
        if (reaches) {
            assertThat(fight.dice(6, 6).shootOut("a", "b").models("b")).isEmpty();
        }
    }
}
