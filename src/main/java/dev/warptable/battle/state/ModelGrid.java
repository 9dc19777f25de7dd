package dev.warptable.battle.state;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.geometry.Plane;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** A spatial index of the models on the table, so that checking a place costs the same in a battle of any size. */
final class ModelGrid {
    private static final int SQUARE = 3 * Plane.INCH;

    /** A model where it stood when it was listed. */
    private record Listing(
            ModelCard model,
            int x,
            int y,
            int extent,
            @Nullable Listing next) {}

    private final int columns;
    private final int rows;
    private final @Nullable Listing[] squares;

    ModelGrid(Coordinate farCorner) {
        columns = (int) farCorner.x / SQUARE + 1;
        rows = (int) farCorner.y / SQUARE + 1;
        squares = new Listing[columns * rows];
    }

    /** Lists the model in each square that its base may reach. It also stays listed wherever it stood before. */
    void add(ModelCard model, int x, int y) {
        int extent = model.extent();
        int left = column(x - extent);
        int right = column(x + extent);
        for (int row = row(y - extent), bottom = row(y + extent); row <= bottom; row++) {
            for (int square = row * columns + left; square <= row * columns + right; square++) {
                squares[square] = new Listing(model, x, y, extent, squares[square]);
            }
        }
    }

    /** The test sees every model that is within the margin of the line, and may see others, or one twice. */
    @Nullable
    ModelCard findNear(Coordinate from, Coordinate to, int margin, Predicate<ModelCard> test) {
        int left = column(Math.min(from.x, to.x) - margin);
        int right = column(Math.max(from.x, to.x) + margin);
        int bottom = row(Math.max(from.y, to.y) + margin);
        for (int row = row(Math.min(from.y, to.y) - margin); row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                for (Listing each = squares[row * columns + column]; each != null; each = each.next) {
                    if (Plane.mayBeNear(each.x, each.y, from, to, each.extent + margin) && test.test(each.model)) {
                        return each.model;
                    }
                }
            }
        }
        return null;
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) x / SQUARE));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) y / SQUARE));
    }
}
