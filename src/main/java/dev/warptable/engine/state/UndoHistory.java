package dev.warptable.engine.state;

import dev.warptable.proto.Frame;
import dev.warptable.proto.UndoChange;
import dev.warptable.proto.UndoPoint;
import java.util.ArrayList;
import java.util.List;

/** The earlier states that a match can go back to, newest first. They share their entities with the present. */
public record UndoHistory(List<Point> points) {
    static final UndoHistory NONE = new UndoHistory(List.of());
    static final int MAX_POINTS = 20;

    record Point(UndoPoint mark, Table table, List<Frame> stack) {}

    static UndoHistory restore(Table present, List<UndoPoint> stored) {
        List<Point> points = new ArrayList<>();
        Table table = present;
        for (UndoPoint point : stored) {
            table = table.apply(point.getPatch());
            points.add(new Point(point.toBuilder().clearPatch().clearStack().build(), table, point.getStackList()));
        }
        return points.isEmpty() ? NONE : new UndoHistory(points);
    }

    List<UndoPoint> store(Table present) {
        List<UndoPoint> stored = new ArrayList<>();
        Table newer = present;
        for (Point point : points) {
            stored.add(point.mark.toBuilder()
                    .setPatch(point.table.patchFrom(newer))
                    .addAllStack(point.stack)
                    .build());
            newer = point.table;
        }
        return stored;
    }

    UndoHistory after(UndoChange change, Table table, List<Frame> stack) {
        if (change.hasDrop()) {
            return new UndoHistory(List.copyOf(points.subList(change.getDrop(), points.size())));
        }
        int kept = Math.min(points.size(), (change.getKeep() == 0 ? MAX_POINTS : change.getKeep()) - 1);
        List<Point> next = new ArrayList<>(kept + 1);
        next.add(new Point(change.getMark(), table.withoutPackedFields(), stack));
        for (int i = 0; i < kept; i++) {
            next.add(points.get(i));
        }
        return new UndoHistory(next);
    }
}
