package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.state.ObjectiveControl;
import java.util.HashMap;
import java.util.Map;

/** The geometry that one search asks for again and again, kept for troops that stand where they stood. */
final class Sightlines {
    private record Pair(Spot from, Spot to) {}

    private final Map<Pair, Double> sight = new HashMap<>();
    private final Map<Pair, Integer> strengths = new HashMap<>();

    double between(Board board, Troop a, Troop b) {
        return a.seat == 0
                ? sight.computeIfAbsent(new Pair(a.at, b.at), pair -> board.sight(a, b))
                : between(board, b, a);
    }

    int strength(Board board, Troop troop, Board.Marker marker) {
        return strengths.computeIfAbsent(
                new Pair(troop.at, marker.at()),
                pair -> ObjectiveControl.strength(board.battle, troop.card, marker.id()));
    }
}
