package dev.warptable.d100.check;

import org.jspecify.annotations.Nullable;

/**
 * A psyker about to use or resist a power. Each method takes the effective rating that was chosen.
 *
 * @param baseRating the psy rating after sustaining, which the effective rating is measured from
 * @param held how many powers are already sustained
 */
public record Psyker(HouseRules rules, PsykerClass kind, int baseRating, int held) {
    public static Psyker of(HouseRules rules, PsykerClass kind, int psyRating, int held) {
        return new Psyker(rules, kind, rules.baseRating(psyRating, held), held);
    }

    /** Returns this psyker as one who resists a power, which he can do however much he sustains. */
    public Psyker resisting() {
        return new Psyker(rules, kind, Math.max(1, baseRating), held);
    }

    public int maxRating() {
        return baseRating + kind.pushLimit();
    }

    public @Nullable String whyNoPower() {
        if (baseRating >= 1) {
            return null;
        }
        return held == 0 ? "Only a psyker can use a power." : "Sustaining leaves no psy rating for another power.";
    }

    /** What the limits of the effective rating are called, in an option and in a refusal. */
    public String ratingLabel() {
        return "The effective psy rating (base " + baseRating + ", " + kind.title() + ": may push by "
                + kind.pushLimit() + ")";
    }

    public int testModifier(int rating) {
        return 10 * (baseRating - rating);
    }

    public static int resistModifier(int rating) {
        return 2 * rating;
    }

    public boolean causesPhenomena(int rating, TestScore score) {
        if (rating <= baseRating) {
            return score.isDouble();
        }
        return !score.isDouble() || (kind != PsykerClass.BOUND && rules.unboundPush() == HouseRules.UnboundPush.ALWAYS);
    }

    public int phenomenaModifier(int rating) {
        return kind.phenomenaModifier(Math.max(0, rating - baseRating)) + rules.phenomenaModifier(held);
    }
}
