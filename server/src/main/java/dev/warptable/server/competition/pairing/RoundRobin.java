package dev.warptable.server.competition.pairing;

import dev.warptable.proto.Pairing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everyone meets everyone once, by the circle method. */
final class RoundRobin {
    private RoundRobin() {}

    static int rounds(int players) {
        return players % 2 == 0 ? players - 1 : players;
    }

    /** Whoever would have met someone who has dropped gets a bye. */
    static List<Pairing.Builder> pair(Field field, List<Integer> seeded, int round) {
        int circle = rounds(seeded.size());
        List<Pairing.Builder> tables = new ArrayList<>();
        for (int step = 0; 2 * step < circle; step++) {
            int ahead = (round - 1 + step) % circle;
            int behind = step == 0 ? circle : Math.floorMod(round - 1 - step, circle);
            // Alternating gives each player the first seat about as often as the second.
            boolean swapped = (step == 0 ? round : step) % 2 == 0;
            List<Competitor> present = (swapped ? Stream.of(behind, ahead) : Stream.of(ahead, behind))
                    .filter(place -> place < seeded.size())
                    .map(place -> field.competitor(seeded.get(place)))
                    .filter(player -> !player.entrant.getDropped())
                    .toList();
            if (!present.isEmpty()) {
                Pairing.Builder table = Pairing.newBuilder().setA(present.get(0).contender());
                tables.add(
                        present.size() == 2
                                ? table.setB(present.get(1).contender())
                                : table.setNote(
                                        behind < seeded.size()
                                                ? "A bye, as the opponent has dropped."
                                                : "Their turn for the bye."));
            }
        }
        return tables;
    }
}
