package dev.warptable.server.competition.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * The cheapest way to pair an even number of players, any of whom may meet. Blossom matching on the complete graph is
 * slow, so it runs on each player's few cheapest edges. Its dual solution then either proves that no other edge could
 * help, or shows which to add.
 */
final class CheapestMatching {
    interface Costs {
        /** The same in both directions, and not negative. */
        long between(int first, int second);
    }

    private static final int EDGES_AT_FIRST = 12;
    private static final int EDGES_AT_A_TIME = 6;
    // JGraphT takes a dual of 1e10 for infinity. A power of two loses no digits.
    private static final double UNIT = 0x1p-12;

    private record Blossom(BitSet members, double dual) {}

    private final int size;
    private final Costs costs;
    private final Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private final double[] potentials;
    private final List<List<Blossom>> blossoms = new ArrayList<>();

    private CheapestMatching(int size, Costs costs) {
        this.size = size;
        this.costs = costs;
        this.potentials = new double[size];
        for (int player = 0; player < size; player++) {
            graph.addVertex(player);
            blossoms.add(new ArrayList<>());
        }
    }

    /** Each player's opponent. It is quickest when neighbours are cheap to pair. */
    static int[] of(int size, Costs costs) {
        return size == 0 ? new int[0] : new CheapestMatching(size, costs).solve();
    }

    private int[] solve() {
        for (int player = 0; player < size; player++) {
            // These alone hold a perfect matching.
            join(player, player ^ 1);
            int own = player;
            joinLeast(player, EDGES_AT_FIRST, Double.MAX_VALUE, other -> costs.between(own, other));
        }
        while (true) {
            var solver = new KolmogorovWeightedPerfectMatching<>(graph);
            int[] opponents = new int[size];
            for (DefaultWeightedEdge edge : solver.getMatching()) {
                opponents[graph.getEdgeSource(edge)] = graph.getEdgeTarget(edge);
                opponents[graph.getEdgeTarget(edge)] = graph.getEdgeSource(edge);
            }
            adopt(solver.getDualSolution().getDualVariables());
            int edges = graph.edgeSet().size();
            for (int player = 0; player < size; player++) {
                int own = player;
                // Costs are whole, so a matching that is less than one from the bound is the best.
                joinLeast(player, EDGES_AT_A_TIME, -1.0 / size, other -> slack(own, other));
            }
            if (graph.edgeSet().size() == edges) {
                return opponents;
            }
        }
    }

    private void adopt(Map<Set<Integer>, Double> duals) {
        Arrays.fill(potentials, 0);
        blossoms.forEach(List::clear);
        duals.forEach((players, dual) -> {
            Blossom blossom = new Blossom(new BitSet(), dual / UNIT);
            for (int player : players) {
                potentials[player] += blossom.dual;
                if (players.size() > 1 && dual != 0) {
                    blossom.members.set(player);
                    blossoms.get(player).add(blossom);
                }
            }
        });
    }

    /** Negative if the edge might make the matching cheaper. */
    private double slack(int first, int second) {
        double slack = costs.between(first, second) - potentials[first] - potentials[second];
        List<Blossom> around = blossoms.get(first);
        for (int index = 0; slack < 0 && index < around.size(); index++) {
            slack += around.get(index).members.get(second) ? 2 * around.get(index).dual : 0;
        }
        return slack;
    }

    /** Joins the player to the others with the lowest values under a bound, and of equals to the nearest. */
    private void joinLeast(int player, int most, double bound, IntToDoubleFunction valueOf) {
        double[] values = new double[most];
        int[] others = new int[most];
        Arrays.fill(values, bound);
        for (int step = 1; step < 2 * size; step++) {
            int other = step % 2 == 0 ? player - step / 2 : player + (step + 1) / 2;
            if (other < 0 || other >= size) {
                continue;
            }
            double value = valueOf.applyAsDouble(other);
            for (int place = most - 1; place >= 0 && value < values[place]; place--) {
                if (place + 1 < most) {
                    values[place + 1] = values[place];
                    others[place + 1] = others[place];
                }
                values[place] = value;
                others[place] = other;
            }
        }
        for (int place = 0; place < most && values[place] < bound; place++) {
            join(player, others[place]);
        }
    }

    private void join(int first, int second) {
        DefaultWeightedEdge edge = graph.addEdge(first, second);
        if (edge != null) {
            graph.setEdgeWeight(edge, costs.between(first, second) * UNIT);
        }
    }
}
