package dev.warptable.battle.pack;

import dev.warptable.battle.geometry.Shape;
import java.util.List;
import org.locationtech.jts.geom.LineSegment;

/**
 * A table and how to win on it. Lengths are inches.
 *
 * @param armies the bundled army for each seat that brings none
 * @param pointsLimit 0 for the cost of the larger army
 * @param killPoints victory points for each enemy unit destroyed
 * @param deployed the armies begin spread across their zones
 * @param holdGround units make no moves of their own, though they still fall back
 */
public record Mission(
        String name,
        int width,
        int depth,
        int turns,
        List<String> armies,
        int pointsLimit,
        int killPoints,
        boolean deployed,
        boolean holdGround,
        List<Shape> zones,
        List<Terrain> terrain,
        List<Marker> objectives) {

    public record Marker(List<Double> at, int value) {
        public Marker {
            Shape.place(at);
            Bounds.within("value", value, 1, 100);
        }
    }

    public Mission {
        Bounds.within("width", width, 12, 240);
        Bounds.within("depth", depth, 12, 240);
        Bounds.within("turns", turns, 1, 100);
        Bounds.within("the number of armies", armies.size(), 2, 2);
        Bounds.within("the number of zones", zones.size(), 2, 2);
        Shape table = Shape.rectangle(0, 0, width, depth);
        for (Shape zone : zones) {
            if (!zone.corners().stream().allMatch(table::contains)
                    || edges(table, zone).isEmpty()) {
                throw new IllegalArgumentException("a zone must lie on the table and along one of its edges");
            }
        }
    }

    /** The parts of the table's edge that lie in a zone. */
    public static List<LineSegment> edges(Shape table, Shape zone) {
        return zone.sides().stream()
                .filter(side -> !table.holds(side.midPoint(), 1))
                .toList();
    }
}
