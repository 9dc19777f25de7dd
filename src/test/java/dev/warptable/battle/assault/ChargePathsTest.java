package dev.warptable.battle.assault;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The paths of set-up moves, charges and pile-ins. Bases are 0.98" across. */
class ChargePathsTest {
    private static final Argument NO_SET_UP = Commands.choice("set-up", "No");

    private static String roll(Fight fight) {
        return fight.told("charge roll").get(0);
    }

    @Test
    void chargersPassCloseByOtherEnemiesWithoutDrawingThemIn() {
        var fight = battle(red("a"), blue("b").at(20, 25), blue("other").at(21.2, 23.5))
                .dice(5, 5)
                .charge("a", "b", NO_SET_UP);
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 24));
        assertThat(fight.unit("b").getLocked()).isTrue();
        assertThat(fight.unit("other").getLocked()).isFalse();
    }

    @Test
    void aChargerTouchesAnotherEnemyOnlyIfItMust() {
        Supplier<Scene> beside =
                () -> scene(red("a"), blue("b").at(20, 25), blue("other").at(21, 24));
        var open = beside.get().start().dice(5, 5).charge("a", "b", NO_SET_UP);
        assertThat(List.of(open.unit("b").getLocked(), open.unit("other").getLocked()))
                .containsExactly(true, false);
        var lane = beside.get()
                .terrain(Terrain.Kind.IMPASSABLE, 10, 21, 19.5, 30)
                .terrain(Terrain.Kind.IMPASSABLE, 20.6, 24.6, 30, 30)
                .start()
                .dice(5, 5)
                .charge("a", "b", NO_SET_UP);
        assertThat(List.of(lane.unit("b").getLocked(), lane.unit("other").getLocked()))
                .containsOnly(true);
    }

    @Test
    void theRollMustCoverTheWayRound() {
        IntFunction<Fight> rolling = face -> scene(red("a"), blue("b").at(20, 24))
                .terrain(Terrain.Kind.IMPASSABLE, 18.5, 21.5, 23, 22.5)
                .start()
                .dice(face, 1)
                .charge("a", "b", NO_SET_UP);
        assertThat(roll(rolling.apply(5))).endsWith("needing 6+: failed.");
        assertThat(rolling.apply(6).story()).contains("The charge of Red a strikes home.");
    }

    @Test
    void withNoLegalPathNoRollPasses() {
        var fight = scene(red("a"), blue("b").at(20, 24))
                .terrain(Terrain.Kind.IMPASSABLE, 0, 21.5, 48, 22.5)
                .start()
                .dice(6, 6)
                .charge("a", "b", NO_SET_UP);
        assertThat(roll(fight)).endsWith("with no chance: failed.");
    }

    @Test
    void theRollMustCoverTheGapBetweenModelsThatSeeEachOther() {
        var fight = scene(red("a"), blue("b").at(20, 23).count(2).spaced(-5))
                .terrain(Terrain.Kind.HEAVY_COVER, 19.4, 21, 22, 22)
                .start()
                .charge("a", "b", NO_SET_UP);
        assertThat(roll(fight)).contains("needing 5+");
    }

    @Test
    void aSetUpMoveThatFallsShortGoesItsWholeDistance() {
        var fight = battle(red("a"), blue("b").at(20, 24.5)).charge("a", "b");
        assertThat(roll(fight)).contains("needing 1+");
    }

    @Test
    void aSetUpMoveGoesRoundAndKeepsTheUnitTogether() {
        var fight = scene(red("a").count(4).stat(Stat.M, 10), blue("b").at(22.25, 32))
                .terrain(Terrain.Kind.IMPASSABLE, 20, 21, 24.5, 27)
                .start()
                .charge("a", "b");
        assertThat(fight.models("a"))
                .extracting(model -> fight.model(model).getPosition())
                .anyMatch(place -> place.getY() > 2450)
                .extracting(place -> place.getX() < 2225)
                .as("on one side of the obstacle")
                .isIn(Collections.nCopies(4, true), Collections.nCopies(4, false));
    }

    @Test
    void aModelPilesInRoundAnObstacle() {
        var fight = scene(red("a").count(2).spaced(3), blue("b").inCombat())
                .terrain(Terrain.Kind.IMPASSABLE, 21.5, 18, 22, 21)
                .start()
                .untilTold("piles in");
        assertThat(Plane.distance(
                        fight.model("a 2").getPosition(), fight.model("b").getPosition()))
                .isLessThanOrEqualTo(101);
    }

    /** Crowds of enemies and rocks round the target, for every face of the die. */
    @Test
    void aRollThatPassesAlwaysArrives() {
        var random = new SplittableRandom(1);
        int passed = 0;
        for (int trial = 0; trial < 60; trial++) {
            double rock = random.nextDouble(17, 24);
            var fight = scene(
                            red("a").count(3),
                            blue("b").count(2).at(random.nextDouble(18, 23), 25),
                            blue("screen")
                                    .count(3)
                                    .spaced(random.nextDouble(1.1, 2.5))
                                    .at(random.nextDouble(17, 22), 23.7))
                    .terrain(Terrain.Kind.IMPASSABLE, rock, 21, rock + 2, 22)
                    .start()
                    .dice(4 + trial % 3, 1)
                    .charge("a", "b", NO_SET_UP);
            boolean passes = roll(fight).endsWith("passed.");
            assertThat(fight.unit("b").getLocked()).as("trial %d", trial).isEqualTo(passes);
            passed += passes ? 1 : 0;
        }
        assertThat(passed).isBetween(15, 45);
    }
}
