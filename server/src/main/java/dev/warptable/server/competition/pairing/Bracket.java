package dev.warptable.server.competition.pairing;

import dev.warptable.proto.Contender;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.PairingOrBuilder;
import dev.warptable.proto.RoundInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Single elimination, seeded so that the best two can meet only in the final. */
public final class Bracket {
    private Bracket() {}

    /** How many rounds leave one of so many. */
    public static int rounds(int players) {
        return players < 2 ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(players - 1);
    }

    /** The entrant who goes on, or zero. After a draw it is the better seed. */
    public static int advances(PairingOrBuilder table) {
        Contender a = table.getA();
        Contender b = table.getB();
        return switch (table.getResult().getOutcome()) {
            case GAME_OUTCOME_A_WINS -> a.getEntrant();
            case GAME_OUTCOME_B_WINS -> b.getEntrant();
            case GAME_OUTCOME_DRAW -> (a.getSeed() < b.getSeed() ? a : b).getEntrant();
            default -> 0;
        };
    }

    /** The first round, of entrants who are best first. The best get the byes. */
    static List<Pairing.Builder> open(Field field, List<Integer> seeded) {
        List<Integer> seeds = List.of(1);
        while (seeds.size() < seeded.size()) {
            int sum = 2 * seeds.size() + 1;
            seeds = seeds.stream().flatMap(seed -> Stream.of(seed, sum - seed)).toList();
        }
        Contender[] places = new Contender[seeds.size()];
        for (int place = 0; place < places.length; place++) {
            int seed = seeds.get(place);
            if (seed <= seeded.size()) {
                places[place] = field.competitor(seeded.get(seed - 1))
                        .contender()
                        .setSeed(seed)
                        .build();
            }
        }
        return tables(places, "A bye, as a top seed.");
    }

    /** The round after that one. Whoever has dropped leaves their place empty. */
    static List<Pairing.Builder> after(Field field, RoundInfo last) {
        Contender[] places = new Contender[last.getBracketSize() / 2];
        for (Pairing table : field.pairings) {
            int winner = table.getRound() == last.getNumber() ? advances(table) : 0;
            if (winner != 0 && !field.competitor(winner).entrant.getDropped()) {
                int seed = (winner == table.getA().getEntrant() ? table.getA() : table.getB()).getSeed();
                places[table.getBracketSlot() - 1] =
                        field.competitor(winner).contender().setSeed(seed).build();
            }
        }
        return tables(places, "A bye, as nobody is left to meet.");
    }

    private static List<Pairing.Builder> tables(@Nullable Contender[] places, String bye) {
        List<Pairing.Builder> tables = new ArrayList<>();
        for (int slot = 1; 2 * slot <= places.length; slot++) {
            List<Contender> present = Stream.of(places[2 * slot - 2], places[2 * slot - 1])
                    .filter(Objects::nonNull)
                    .toList();
            if (!present.isEmpty()) {
                Pairing.Builder table =
                        Pairing.newBuilder().setBracketSlot(slot).setA(present.get(0));
                tables.add(present.size() == 2 ? table.setB(present.get(1)) : table.setNote(bye));
            }
        }
        return tables;
    }
}
