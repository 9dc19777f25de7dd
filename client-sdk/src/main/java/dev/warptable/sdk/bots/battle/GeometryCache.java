package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.state.ObjectiveControl;
import java.util.HashMap;
import java.util.Map;

/** The geometry that one search asks for again and again, kept for units that stand where they stood. */
final class GeometryCache {
    private record Pair(TablePoint from, TablePoint to) {}

    private final Map<Pair, Double> sight = new HashMap<>();
    private final Map<Pair, Integer> strengths = new HashMap<>();

    double between(Board board, UnitSummary a, UnitSummary b) {
        return a.seat == 0
                ? sight.computeIfAbsent(new Pair(a.at, b.at), pair -> board.sight(a, b))
                : between(board, b, a);
    }

    int strength(Board board, UnitSummary unit, Board.Marker marker) {
        return strengths.computeIfAbsent(
                new Pair(unit.at, marker.at()),
                pair -> ObjectiveControl.strength(board.battle, unit.card, marker.id()));
    }
}
