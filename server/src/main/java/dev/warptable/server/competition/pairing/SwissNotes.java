package dev.warptable.server.competition.pairing;

import dev.warptable.proto.AllegianceRule;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Says why a table of a Swiss round is not simply two strangers on equal points. */
final class SwissNotes {
    private final Field field;
    private final int round;
    private final List<Competitor> ranked;
    // Those who are to be paired with someone, by points.
    private final NavigableMap<Integer, List<Competitor>> groups = new TreeMap<>();

    SwissNotes(Field field, int round, List<Competitor> ranked, List<Swiss.Seating> tables) {
        this.field = field;
        this.round = round;
        this.ranked = ranked;
        for (Swiss.Seating table : tables) {
            if (table.second() != null) {
                for (Competitor player : List.of(table.first(), table.second())) {
                    groups.computeIfAbsent(player.points, points -> new ArrayList<>())
                            .add(player);
                }
            }
        }
    }

    String about(Swiss.Seating table) {
        Competitor a = table.first();
        Competitor b = table.second();
        if (b == null) {
            return bye(a);
        }
        List<String> notes = new ArrayList<>();
        if (a.points != b.points) {
            notes.add(a.points > b.points ? pairDown(a, b) : pairDown(b, a));
        }
        if (a.hasMet(b)) {
            notes.add("A rematch: no pairing of this round has fewer rematches and second byes.");
        }
        if (round == 1 && a.sharesClub(b)) {
            notes.add("Clubmates: not all could be kept apart.");
        }
        if (opposesAllegiances() && a.sharesAllegiance(b)) {
            notes.add("The same allegiance: not all could be opposed.");
        }
        return String.join(" ", notes);
    }

    private boolean opposesAllegiances() {
        return field.plan.getAllegiances() != AllegianceRule.ALLEGIANCE_RULE_UNSPECIFIED;
    }

    private String bye(Competitor resting) {
        List<Competitor> below = ranked.subList(ranked.indexOf(resting) + 1, ranked.size());
        if (resting.byes > 0) {
            return "A second bye: no pairing of this round has fewer rematches and second byes.";
        }
        if (below.isEmpty()) {
            return round == 1 ? "The bye, by seed and then by lot." : "The bye, as the lowest placed.";
        }
        return below.stream().allMatch(lower -> lower.byes > 0)
                ? "The bye, as the lowest placed who has not had one."
                : "The bye, as the lowest placed whose bye forces no more rematches.";
    }

    private String pairDown(Competitor higher, Competitor lower) {
        return higher.name() + " (" + points(higher.points) + ") is paired down to " + lower.name() + " ("
                + lower.points + "): " + cause(higher) + ".";
    }

    private String cause(Competitor higher) {
        List<Competitor> peers = groups.getOrDefault(higher.points, List.of()).stream()
                .filter(peer -> peer.number() != higher.number())
                .toList();
        String level = points(higher.points);
        if (peers.isEmpty()) {
            return "nobody else to be paired has " + level;
        }
        if (peers.stream().allMatch(higher::hasMet)) {
            return "they have met everyone else on " + level;
        }
        int atLeast = groups.tailMap(higher.points, true).values().stream()
                .mapToInt(List::size)
                .sum();
        if (atLeast % 2 == 1) {
            return "an odd number of players (" + atLeast + ") have " + level + " or more";
        }
        return field.plan.getAllegiances() == AllegianceRule.ALLEGIANCE_RULE_BEFORE_RECORDS
                ? "those on " + level + " cannot all be paired closer without a rematch or a shared allegiance"
                : "those on " + level + " cannot all be paired closer without a rematch";
    }

    private static String points(int points) {
        return points + (points == 1 ? " point" : " points");
    }
}
