package dev.warptable.server.competition.pairing;

import dev.warptable.proto.Contender;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.PairingOrBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries the tables that the organiser set over to the round's next draft, and notes those that no longer fit. */
final class ManualPairings {
    private final Field field;
    private final List<Pairing> wanted;

    ManualPairings(Field field) {
        this.field = field;
        this.wanted = field.tournament.getHandTablesList();
    }

    /** A table stays while its players are ready, and a bye while one is needed. Everyone else is paired anew. */
    List<Pairing.Builder> inSwiss(Function<List<Competitor>, List<Pairing.Builder>> pair) {
        List<Competitor> ready = field.ready();
        Map<Integer, Contender> contenders = ready.stream()
                .collect(Collectors.toMap(
                        Competitor::number, player -> player.contender().build()));
        List<Pairing.Builder> kept = wanted.stream()
                .filter(table -> table.getBracketSlot() == 0 && (table.hasB() || ready.size() % 2 == 1))
                .filter(table -> seated(table).allMatch(player -> contenders.containsKey(player.getEntrant())))
                .map(table -> refreshed(table, contenders))
                .toList();
        Set<Integer> taken = byEntrant(kept).keySet();
        List<Competitor> others = ready.stream()
                .filter(player -> !taken.contains(player.number()))
                .toList();
        return noted(Stream.concat(kept.stream(), pair.apply(others).stream())
                .sorted(Comparator.comparingInt(table ->
                        -Math.max(table.getA().getPoints(), table.getB().getPoints())))
                .toList());
    }

    /** They all stay if the seeds put the same players in their slots as before, and otherwise none does. */
    List<Pairing.Builder> inBracket(List<Pairing.Builder> seeded) {
        Map<Integer, Pairing> bySlot = wanted.stream()
                .filter(table -> table.getBracketSlot() > 0)
                .collect(Collectors.toMap(Pairing::getBracketSlot, table -> table));
        Map<Integer, Contender> contenders = byEntrant(seeded.stream()
                .filter(table -> bySlot.containsKey(table.getBracketSlot()))
                .toList());
        if (!contenders.keySet().equals(byEntrant(wanted).keySet())
                || !bySlot.keySet().stream().allMatch(slot -> slot <= seeded.size())) {
            return noted(seeded);
        }
        return seeded.stream()
                .map(table -> {
                    Pairing set = bySlot.get(table.getBracketSlot());
                    return set == null ? table : refreshed(set, contenders);
                })
                .toList();
    }

    private List<Pairing.Builder> noted(List<Pairing.Builder> tables) {
        Set<Integer> placed = byEntrant(wanted).keySet();
        for (Pairing.Builder table : tables) {
            if (!table.getByHand() && seated(table).anyMatch(player -> placed.contains(player.getEntrant()))) {
                table.setNote(("Replaces a table that the organiser had set. " + table.getNote()).strip());
            }
        }
        return tables;
    }

    /** With the players' points and seeds as they now stand. */
    private static Pairing.Builder refreshed(Pairing table, Map<Integer, Contender> contenders) {
        Pairing.Builder fresh = table.toBuilder()
                .setA(Objects.requireNonNull(contenders.get(table.getA().getEntrant())));
        return table.hasB()
                ? fresh.setB(Objects.requireNonNull(contenders.get(table.getB().getEntrant())))
                : fresh;
    }

    private static Map<Integer, Contender> byEntrant(List<? extends PairingOrBuilder> tables) {
        return tables.stream()
                .flatMap(ManualPairings::seated)
                .collect(Collectors.toMap(Contender::getEntrant, player -> player));
    }

    private static Stream<Contender> seated(PairingOrBuilder table) {
        return table.hasB() ? Stream.of(table.getA(), table.getB()) : Stream.of(table.getA());
    }
}
