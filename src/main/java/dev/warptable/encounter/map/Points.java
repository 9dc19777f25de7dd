package dev.warptable.encounter.map;

import dev.warptable.proto.table.Point;

/** Plane geometry on whole-number points. */
public final class Points {
    private Points() {}

    public static Point at(int x, int y) {
        return Point.newBuilder().setX(x).setY(y).build();
    }

    /** The point that far along the line from one point through another. It runs east when they are the same. */
    public static Point along(Point from, Point through, double length) {
        double apart = apart(from, through);
        double dx = apart == 0 ? 1 : (through.getX() - from.getX()) / apart;
        double dy = apart == 0 ? 0 : (through.getY() - from.getY()) / apart;
        return at((int) Math.round(from.getX() + dx * length), (int) Math.round(from.getY() + dy * length));
    }

    static double apart(Point a, Point b) {
        double dx = a.getX() - b.getX();
        double dy = a.getY() - b.getY();
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Which side of the line from a to b the point is on: -1, 1, or 0 when on it. */
    static int side(Point a, Point b, Point point) {
        return Long.signum((long) (b.getX() - a.getX()) * (point.getY() - a.getY())
                - (long) (b.getY() - a.getY()) * (point.getX() - a.getX()));
    }
}
