package dev.warptable.encounter.setup;

import dev.warptable.encounter.map.Points;
import dev.warptable.encounter.map.Scale;
import dev.warptable.proto.table.Point;

/** A place in a file, in whole or fractional units of the ruleset from the top left corner. */
public record MapPosition(double x, double y) {
    public Point point() {
        return Points.at((int) Math.round(x * Scale.UNIT), (int) Math.round(y * Scale.UNIT));
    }
}
