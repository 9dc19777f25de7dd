package dev.warptable.d100.check;

import dev.warptable.encounter.setup.NamedEnum;

/** The two places where tables read the rules differently. */
public record HouseRules(UnboundPush unboundPush, Sustain sustain) {
    /** When an Unbound or Daemonic psyker who pushes causes Psychic Phenomena. */
    public enum UnboundPush implements NamedEnum {
        ALWAYS,
        NON_DOUBLES
    }

    /** What sustaining costs: each power lowers the rating of new uses, or from two on they weaken each other. */
    public enum Sustain implements NamedEnum {
        TABLE,
        BOOK
    }

    int baseRating(int psyRating, int held) {
        return sustain == Sustain.TABLE ? psyRating - held : psyRating;
    }

    int phenomenaModifier(int held) {
        return 10 * (sustain == Sustain.TABLE ? Math.min(1, held) : Math.max(0, held - 1));
    }

    /** The rating that a sustained power now works at, as one of so many. */
    public int potency(int rating, int held) {
        return sustain == Sustain.BOOK && held >= 2 ? rating - held : rating;
    }
}
