package dev.warptable.content;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the names that a misspelt one may have been meant for. */
public final class Spelling {
    private static final int SUGGESTIONS = 5;
    private static final int LETTERS_PER_SLIP = 4;
    private static final int SHORTEST_PART = 3;

    private record Candidate(String name, int slips, boolean holdsIt) {}

    private Spelling() {}

    /** A few names that are some slips of the finger away from what was typed, or that contain it. The nearest is first. */
    private static List<String> nearest(String typed, Stream<String> names) {
        String wanted = Names.key(typed);
        int allowed = (wanted.length() + 1) / LETTERS_PER_SLIP;
        return names.distinct()
                .map(name -> candidate(name, wanted, allowed))
                .filter(candidate -> candidate.slips <= allowed || candidate.holdsIt)
                .sorted(Comparator.comparingInt(Candidate::slips).thenComparing(Candidate::name))
                .limit(SUGGESTIONS)
                .map(Candidate::name)
                .toList();
    }

    /** Such as "; did you mean a or b?", to end a complaint about what was typed. Empty if no name is near it. */
    public static String hint(String typed, Stream<String> names) {
        List<String> nearest = nearest(typed, names);
        return nearest.isEmpty() ? "" : "; did you mean " + Phrases.any(nearest) + "?";
    }

    private static Candidate candidate(String name, String wanted, int allowed) {
        String key = Names.key(name);
        int longer = Math.abs(key.length() - wanted.length());
        return new Candidate(
                name,
                longer > allowed ? longer : slips(wanted, key),
                wanted.length() >= SHORTEST_PART && key.contains(wanted));
    }

    /** The fewest letters to add, drop, change or swap with a neighbour to turn one into the other. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], 1 + cost[i - 2][j - 2]);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
