package dev.warptable.encounter.map;

import dev.warptable.proto.table.Point;
import java.util.stream.Stream;

/** A line that blocks sight and movement. */
public record Wall(Point from, Point to) {
    private static final int CLEARANCE = 40;

    /** Touching counts, so that no line slips between walls that meet. One who starts on a wall may leave it. */
    boolean blocks(Point start, Point end) {
        int startSide = Points.side(from, to, start);
        return startSide != 0
                && startSide != Points.side(from, to, end)
                && Points.side(start, end, from) != Points.side(start, end, to);
    }

    /** Places just beyond each end, on either side, where a path can turn. */
    Stream<Point> corners() {
        return Stream.concat(beyond(from, to), beyond(to, from));
    }

    private static Stream<Point> beyond(Point end, Point other) {
        Point tip = Points.along(end, other, -CLEARANCE);
        int dx = tip.getX() - end.getX();
        int dy = tip.getY() - end.getY();
        return Stream.of(Points.at(tip.getX() - dy, tip.getY() + dx), Points.at(tip.getX() + dy, tip.getY() - dx));
    }
}
