package dev.warptable.encounter.setup;

import dev.warptable.encounter.state.MapFeatures;
import java.util.List;
import java.util.stream.Stream;

/**
 * The map as an encounter file gives it.
 *
 * @param entrances where the players' characters start, in order of seat; they are used again if too few
 */
public record MapPlan(int width, int height, List<Line> walls, List<MapPosition> entrances) {
    private static final int MAX_SIZE = 5000;

    public record Line(MapPosition from, MapPosition to) {}

    public MapPlan {
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new IllegalArgumentException("the width and the height must be from 1 to " + MAX_SIZE);
        }
        if (walls.size() > MapFeatures.MAX_WALLS) {
            throw new IllegalArgumentException(
                    "a map may have " + MapFeatures.MAX_WALLS + " walls, not " + walls.size());
        }
        if (entrances.isEmpty()) {
            throw new IllegalArgumentException("give at least one of the entrances, where the players start");
        }
        Stream.concat(entrances.stream(), walls.stream().flatMap(wall -> Stream.of(wall.from, wall.to)))
                .forEach(spot -> requireInside(spot, width, height));
    }

    public void requireInside(MapPosition spot) {
        requireInside(spot, width, height);
    }

    private static void requireInside(MapPosition spot, int width, int height) {
        if (!(spot.x() >= 0 && spot.y() >= 0 && spot.x() <= width && spot.y() <= height)) {
            throw new IllegalArgumentException(
                    "x " + spot.x() + ", y " + spot.y() + " is off a map of " + width + " by " + height);
        }
    }
}
