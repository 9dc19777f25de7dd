package dev.warptable.server.competition.pairing;

import dev.warptable.proto.AllegianceRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One Swiss round. In order of importance: the fewest rematches and second byes; the bye for the lowest placed; the
 * least sum of squared differences in points or, in round one, the fewest clubmates; and opposed allegiances, which a
 * plan may put before records.
 */
final class Swiss {
    /** With no second, the first has the bye. */
    record Seating(Competitor first, @Nullable Competitor second) {}

    private final Field field;
    private final int round;
    private final List<Competitor> ranked;

    /** Pairs these players, who are best first. */
    Swiss(Field field, int round, List<Competitor> ranked) {
        this.field = field;
        this.round = round;
        this.ranked = ranked;
    }

    List<Seating> pair() {
        if (ranked.size() % 2 == 0) {
            return match(ranked);
        }
        List<Seating> best = List.of();
        long fewest = Long.MAX_VALUE;
        for (int place = ranked.size() - 1; place >= 0 && fewest > 0; place--) {
            Competitor resting = ranked.get(place);
            if (resting.byes > 0 && fewest <= 1) {
                continue;
            }
            List<Competitor> others = new ArrayList<>(ranked);
            others.remove(place);
            List<Seating> tried = match(others);
            tried.add(new Seating(resting, null));
            long repeats = tried.stream().filter(Swiss::isRepeat).count();
            if (repeats < fewest) {
                fewest = repeats;
                best = tried;
            }
        }
        return best;
    }

    private static boolean isRepeat(Seating seating) {
        return seating.second == null ? seating.first.byes > 0 : seating.first.hasMet(seating.second);
    }

    private List<Seating> match(List<Competitor> players) {
        // Tiebreaks mean little so early, so equal records meet by lot.
        Competitor[] order = players.stream()
                .sorted(Comparator.<Competitor>comparingInt(player -> -player.points)
                        .thenComparingLong(player -> field.lot(player, round)))
                .toArray(Competitor[]::new);
        int[] opponents = CheapestMatching.of(order.length, costs(order));
        List<Seating> tables = new ArrayList<>();
        for (int index = 0; index < order.length; index++) {
            if (index < opponents[index]) {
                Competitor higher = order[index];
                Competitor lower = order[opponents[index]];
                tables.add(
                        higher.firstSeats <= lower.firstSeats
                                ? new Seating(higher, lower)
                                : new Seating(lower, higher));
            }
        }
        return tables;
    }

    /** Each aim's weight is more than all the lesser aims can cost in a whole round. */
    private CheapestMatching.Costs costs(Competitor[] order) {
        long tables = order.length / 2 + 1L;
        long spread = order.length == 0 ? 0 : order[0].points - order[order.length - 1].points;
        AllegianceRule rule = field.plan.getAllegiances();
        long perRecord = rule == AllegianceRule.ALLEGIANCE_RULE_AFTER_RECORDS ? tables : 1;
        long allRecords = tables * perRecord * (spread * spread + 2);
        long perAllegiance = switch (rule) {
            case ALLEGIANCE_RULE_BEFORE_RECORDS -> allRecords;
            case ALLEGIANCE_RULE_AFTER_RECORDS -> 1;
            default -> 0;
        };
        long perRematch = allRecords + tables * perAllegiance;
        return (first, second) -> {
            Competitor a = order[first];
            Competitor b = order[second];
            long apart = (long) a.points - b.points;
            return (a.hasMet(b) ? perRematch : 0)
                    + (a.sharesAllegiance(b) ? perAllegiance : 0)
                    + perRecord * (apart * apart + (round == 1 && a.sharesClub(b) ? 1 : 0));
        };
    }
}
