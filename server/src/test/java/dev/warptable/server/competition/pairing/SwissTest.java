package dev.warptable.server.competition.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.AllegianceRule;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Placing;
import dev.warptable.proto.Tiebreak;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

class SwissTest {
    private static final int BYE = 0;
    private static final List<String> SIDES = List.of("", "Loyalist", "Traitor", "Traitor");

    @Property(tries = 150)
    void everyRoundIsAsGoodAsTheBestOfAllPossiblePairings(
            @ForAll @IntRange(min = 2, max = 10) int players,
            @ForAll @IntRange(max = 2) int allegiances,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Event event = new Event(players);
        // More rounds than opponents, so that rematches and second byes are sometimes forced.
        event.plan
                .setRounds(players + 1)
                .setAllegiancesValue(allegiances)
                .setSeed(random.nextInt())
                .addTiebreaks(Tiebreak.TIEBREAK_BUCHHOLZ);
        event.entrants.forEach(entrant -> entrant.getDetailsBuilder()
                .setClub(List.of("", "North", "South").get(random.nextInt(3)))
                .setAllegiance(SIDES.get(random.nextInt(SIDES.size()))));
        while (!event.isOver()) {
            List<Placing> ranked = event.field().placings().stream()
                    .filter(placing -> !placing.getDropped())
                    .toList();
            List<Integer> places =
                    new ArrayList<>(ranked.stream().map(Placing::getEntrant).toList());
            if (places.size() % 2 == 1) {
                places.add(BYE);
            }
            Map<Set<Integer>, long[]> faults = faults(event, ranked, places);
            List<Pairing> round = event.play(table -> GameOutcome.forNumber(1 + random.nextInt(4)));

            assertThat(round.stream()
                            .flatMap(table -> Stream.of(
                                    table.getA().getEntrant(), table.getB().getEntrant())))
                    .containsExactlyInAnyOrderElementsOf(places);
            assertThat(round.stream()
                            .map(table -> faults.get(Set.of(
                                    table.getA().getEntrant(), table.getB().getEntrant())))
                            .reduce(SwissTest::plus))
                    .hasValueSatisfying(found -> assertThat(found).isEqualTo(least(places, faults)));
            assertThat(round)
                    .filteredOn(table -> table.hasB()
                            && table.getA().getPoints() != table.getB().getPoints())
                    .allMatch(table -> table.getNote().contains("is paired down to"));
            event.entrants.forEach(entrant ->
                    entrant.setDropped(entrant.getDropped() ? random.nextInt(4) > 0 : random.nextInt(12) == 0));
        }
    }

    /** What is wrong with each possible table, the gravest first. */
    private static Map<Set<Integer>, long[]> faults(Event event, List<Placing> ranked, List<Integer> places) {
        Set<Set<Integer>> met = event.tables.stream()
                .map(table -> Set.of(table.getA().getEntrant(), table.getB().getEntrant()))
                .collect(Collectors.toSet());
        AllegianceRule rule = event.plan.getAllegiances();
        Map<Set<Integer>, long[]> faults = new HashMap<>();
        for (int high = 0; high < ranked.size(); high++) {
            for (int low = high + 1; low < places.size(); low++) {
                Set<Integer> table = Set.of(places.get(high), places.get(low));
                long repeat = met.contains(table) ? 1 : 0;
                if (places.get(low) == BYE) {
                    faults.put(table, new long[] {repeat, ranked.size() - high, 0, 0, 0, 0});
                    continue;
                }
                Placing a = ranked.get(high);
                Placing b = ranked.get(low);
                long side =
                        shared(a.getDetails().getAllegiance(), b.getDetails().getAllegiance());
                long apart = (long) a.getPoints() - b.getPoints();
                faults.put(table, new long[] {
                    repeat,
                    0,
                    rule == AllegianceRule.ALLEGIANCE_RULE_BEFORE_RECORDS ? side : 0,
                    apart * apart,
                    event.tables.isEmpty()
                            ? shared(a.getDetails().getClub(), b.getDetails().getClub())
                            : 0,
                    rule == AllegianceRule.ALLEGIANCE_RULE_AFTER_RECORDS ? side : 0
                });
            }
        }
        return faults;
    }

    private static long shared(String one, String other) {
        return !one.isEmpty() && one.equals(other) ? 1 : 0;
    }

    private static long[] least(List<Integer> places, Map<Set<Integer>, long[]> faults) {
        return places.stream()
                .skip(1)
                .map(partner -> plus(
                        faults.get(Set.of(places.get(0), partner)),
                        least(
                                places.stream()
                                        .skip(1)
                                        .filter(other -> !other.equals(partner))
                                        .toList(),
                                faults)))
                .min(Arrays::compare)
                .orElse(new long[6]);
    }

    private static long[] plus(long[] one, long[] other) {
        return IntStream.range(0, one.length)
                .mapToLong(index -> one[index] + other[index])
                .toArray();
    }

    @Property(tries = 20)
    void matchingOnAFewEdgesCostsNoMoreThanOnAllOfThem(@ForAll long seed) {
        int size = 80;
        SplittableRandom random = new SplittableRandom(seed);
        int[] sizes = random.ints(size, 0, 40).toArray();
        int[][] noise = Stream.generate(() -> random.ints(size, 0, 4).toArray())
                .limit(size)
                .toArray(int[][]::new);
        // Everyone's cheapest edges go to the same few, so the first graph is far from enough.
        CheapestMatching.Costs costs = (a, b) -> (long) sizes[a] * sizes[b] + noise[a][b] + noise[b][a];
        var complete = new SimpleWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        for (int a = 0; a < size; a++) {
            complete.addVertex(a);
            for (int b = 0; b < a; b++) {
                complete.setEdgeWeight(complete.addEdge(a, b), (double) costs.between(a, b));
            }
        }
        int[] opponents = CheapestMatching.of(size, costs);
        assertThat(IntStream.range(0, size)
                                .mapToLong(a -> costs.between(a, opponents[a]))
                                .sum()
                        / 2.0)
                .isEqualTo(new KolmogorovWeightedPerfectMatching<>(complete)
                        .getMatching()
                        .getWeight());
    }
}
