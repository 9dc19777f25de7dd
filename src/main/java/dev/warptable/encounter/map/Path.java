package dev.warptable.encounter.map;

import dev.warptable.proto.table.Point;
import java.util.List;

/**
 * A way across the map.
 *
 * @param points any turning points, then the destination; never empty
 */
public record Path(List<Point> points, int length) {
    public static Path stayingAt(Point point) {
        return new Path(List.of(point), 0);
    }

    public Point end() {
        return points.get(points.size() - 1);
    }
}
