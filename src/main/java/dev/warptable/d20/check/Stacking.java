package dev.warptable.d20.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which bonuses and penalties count. */
public final class Stacking {
    private static final Set<BonusType> ACROSS_SOURCES =
            EnumSet.of(BonusType.UNNAMED, BonusType.DODGE, BonusType.RACIAL, BonusType.CIRCUMSTANCE);

    /**
     * One bonus or penalty.
     *
     * @param source a power or an item, whoever cast it
     * @param whyNot why it does not count, or null if it does
     */
    public record Term(
            String source,
            BonusType type,
            int amount,
            @Nullable String whyNot) {
        public static Term of(String source, int amount) {
            return new Term(source, BonusType.UNNAMED, amount, null);
        }

        public boolean counts() {
            return whyNot == null;
        }

        public Term suppressed(String why) {
            return counts() ? new Term(source, type, amount, why) : this;
        }
    }

    private Stacking() {}

    /** The same terms, with those that another outdoes suppressed. Of equals, the earliest counts. */
    public static List<Term> settle(List<Term> terms) {
        List<Term> settled = new ArrayList<>(terms);
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            int best = i;
            for (int j = 0; j < terms.size(); j++) {
                int margin = Math.abs(terms.get(j).amount) - Math.abs(terms.get(best).amount);
                if (competes(term, terms.get(j)) && (margin > 0 || (margin == 0 && j < best))) {
                    best = j;
                }
            }
            if (best != i) {
                settled.set(i, term.suppressed(reason(term, terms.get(best))));
            }
        }
        return settled;
    }

    private static boolean competes(Term term, Term other) {
        return other.counts()
                && term.type == other.type
                && Integer.signum(term.amount) == Integer.signum(other.amount)
                && (!ACROSS_SOURCES.contains(term.type) || term.source.equals(other.source));
    }

    private static String reason(Term term, Term winner) {
        if (term.source.equals(winner.source)) {
            return "it does not stack with itself";
        }
        return winner.source + " gives the " + (term.amount < 0 ? "worst " : "best ") + term.type.words()
                + (term.amount < 0 ? " penalty" : " bonus");
    }

    public static int sum(List<Term> settled) {
        int sum = 0;
        for (Term term : settled) {
            sum += term.counts() ? term.amount : 0;
        }
        return sum;
    }
}
