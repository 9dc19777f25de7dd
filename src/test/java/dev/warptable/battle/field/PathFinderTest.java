package dev.warptable.battle.field;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

class PathFinderTest {
    private static final double RADIUS = 0.49;
    private static final double CELL = 0.25;
    private static final int SIDE = 96;
    /** Keeps a step between two free cells from cutting a corner. */
    private static final double SPARE = 0.12;

    private record Visit(int x, int y, double gone) {}

    /** The inches between two cells by Dijkstra's search of a lattice, which shares nothing with the finder. */
    private static double onLattice(Predicate<Coordinate> free, int fromX, int fromY, int toX, int toY) {
        var seen = new boolean[SIDE][SIDE];
        var queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::gone));
        queue.add(new Visit(fromX, fromY, 0));
        while (!queue.isEmpty()) {
            var at = queue.remove();
            if (at.x == toX && at.y == toY) {
                return at.gone;
            }
            if (seen[at.x][at.y] || !free.test(new Coordinate(at.x * CELL, at.y * CELL))) {
                continue;
            }
            seen[at.x][at.y] = true;
            for (int x = Math.max(3, at.x - 2); x <= Math.min(SIDE - 1, at.x + 2); x++) {
                for (int y = Math.max(3, at.y - 2); y <= Math.min(SIDE - 1, at.y + 2); y++) {
                    if (!seen[x][y]) {
                        queue.add(new Visit(x, y, at.gone + Math.hypot(x - at.x, y - at.y) * CELL));
                    }
                }
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    @Test
    void amongRandomWallsAndEnemiesNoPathOnALatticeIsShorter() {
        var random = new SplittableRandom(3);
        int detours = 0;
        for (int trial = 0; trial < 25; trial++) {
            var squads = new ArrayList<>(List.of(red("a").stat(Stat.M, 40).at(12, 2)));
            var enemies = new ArrayList<Coordinate>();
            for (int i = 0; i < 8; i++) {
                enemies.add(new Coordinate(random.nextInt(2, 22), random.nextInt(5, 20)));
                squads.add(blue("b" + i).at(enemies.get(i).x, enemies.get(i).y));
            }
            var scene = scene(squads.toArray(Squad[]::new));
            var walls = new ArrayList<Envelope>();
            for (int i = 0; i < 7; i++) {
                int x = random.nextInt(0, 18);
                int y = random.nextInt(4, 16);
                var wall = i % 2 == 0 ? new Envelope(x, x + 6, y, y + 1) : new Envelope(x, x + 1, y, y + 5);
                walls.add(wall);
                scene.terrain(Terrain.Kind.SOLID, x, y, wall.getMaxX(), wall.getMaxY());
            }
            double lattice = onLattice(
                    place -> walls.stream().allMatch(wall -> wall.distance(new Envelope(place)) > RADIUS + SPARE)
                            && enemies.stream().allMatch(enemy -> enemy.distance(place) > 2 * RADIUS + 1 + SPARE),
                    48,
                    8,
                    48,
                    88);
            var points =
                    scene.start().preview("move", "a", toward(12, 22)).get(0).getPointsList();
            if (lattice < 40) {
                assertThat(points).as("trial %d", trial).endsWith(point(12, 22));
                assertThat(Fight.inches(point(12, 2), points))
                        .as("trial %d", trial)
                        .isLessThanOrEqualTo(lattice);
                detours += points.size() > 1 ? 1 : 0;
            }
        }
        assertThat(detours).isGreaterThan(15);
    }

    /** Rows of posts that a base can pass between, and then a wall that shuts the goal off, so that every way is tried. */
    private static long bytesToSearchAForest(int rows) {
        Scene scene = scene(red("a").count(10).at(17, 1), blue("b").at(45, 47));
        for (int row = 0; row < rows; row++) {
            for (double x = 1 + row % 2; x < 47; x += 2) {
                scene.terrain(Terrain.Kind.SOLID, x, 3 + 2 * row, x + 0.7, 3.7 + 2 * row);
            }
        }
        var fight = scene.terrain(Terrain.Kind.SOLID, 0, 44, 48, 45).start();
        assertThat(fight.preview("move", "a", toward(24, 47))).hasSize(10);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        fight.preview("move", "a", toward(24, 47));
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    /** Each corner that is met allocates, so the bytes count the work. */
    @Test
    void theWorkOfAMoveIsBoundedHoweverMuchIsInTheWay() {
        assertThat(bytesToSearchAForest(20)).isLessThan(2 * bytesToSearchAForest(5));
    }
}
