package dev.warptable.encounter;

import dev.warptable.encounter.state.Encounter;
import dev.warptable.encounter.state.Figures;
import dev.warptable.proto.encounter.Figure;
import dev.warptable.proto.encounter.InitiativeSet;
import dev.warptable.proto.encounter.Presence;
import dev.warptable.proto.encounter.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Puts figures in order. Their initiative numbers stay hidden; only the order is public. */
final class Initiative {
    private Initiative() {}

    /** Those who have no place in the order yet. It forgets what they rolled in an earlier fight. */
    static List<Integer> newcomers(Encounter encounter) {
        List<Integer> newcomers = unplaced(encounter);
        newcomers.forEach(figure -> encounter.figures().setInitiative(figure, List.of()));
        return newcomers.stream().filter(figure -> isLiving(encounter, figure)).toList();
    }

    static void admitNewcomers(Encounter encounter, IntUnaryOperator rollOff) {
        List<Integer> unplaced = unplaced(encounter);
        if (unplaced.isEmpty()) {
            return;
        }
        List<Integer> order = new ArrayList<>(encounter.scene().getOrderList());
        for (int figure : unplaced) {
            if (encounter.figures().veil(figure).getInitiativeCount() > 0) {
                int place = 0;
                while (place < order.size() && !isFaster(encounter, figure, order.get(place), rollOff)) {
                    place++;
                }
                order.add(place, figure);
            } else if (!isLiving(encounter, figure)) {
                order.add(figure);
            }
        }
        encounter.put(encounter.scene().toBuilder().clearOrder().addAllOrder(order));
        InitiativeSet.Builder set = InitiativeSet.newBuilder();
        order.stream()
                .filter(figure -> isLiving(encounter, figure))
                .forEach(figure -> set.addOrder(encounter.figures().who(figure)));
        encounter.announce(encounter.about(0).setInitiativeSet(set));
    }

    private static List<Integer> unplaced(Encounter encounter) {
        Scene scene = encounter.scene();
        return scene.getOrderCount() == scene.getFiguresCount()
                ? List.of()
                : scene.getFiguresList().stream()
                        .filter(id -> !scene.getOrderList().contains(id))
                        .toList();
    }

    private static boolean isLiving(Encounter encounter, int id) {
        Figure figure = encounter.figures().get(id);
        return Figures.isPresent(figure) || figure.getPresence() == Presence.PRESENCE_AWAY;
    }

    private static boolean isFaster(Encounter encounter, int figure, int other, IntUnaryOperator rollOff) {
        if (encounter.figures().veil(other).getInitiativeCount() == 0) {
            return true;
        }
        for (int i = 0; ; i++) {
            int others = rank(encounter, other, i, rollOff);
            int own = rank(encounter, figure, i, rollOff);
            if (own != others) {
                return own > others;
            }
        }
    }

    // A roll-off is kept, so that a tie of three is as fair as a tie of two.
    private static int rank(Encounter encounter, int figure, int index, IntUnaryOperator rollOff) {
        List<Integer> ranks = new ArrayList<>(encounter.figures().veil(figure).getInitiativeList());
        if (index == ranks.size()) {
            ranks.add(rollOff.applyAsInt(figure));
            encounter.figures().setInitiative(figure, ranks);
        }
        return ranks.get(index);
    }
}
