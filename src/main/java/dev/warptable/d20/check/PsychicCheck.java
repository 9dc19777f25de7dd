package dev.warptable.d20.check;

/** What came of the check that every cast needs. Matches and {@code resolve} both rule through {@link #make}. */
public record PsychicCheck(Outcome outcome, int damage) {
    public enum Outcome {
        MANIFESTS,
        FAILS,
        BACKLASH,
        ATTACK_RESISTED,
        SOUL_DRAINED
    }

    /** The psyker's rolls, asked for in order and only as needed. */
    public interface Psyker {
        /** The total. */
        int check(int dc);

        int backlash();

        boolean savesWill(int dc);
    }

    public static PsychicCheck make(int powerLevel, Psyker psyker) {
        int dc = 5 + 5 * powerLevel;
        int shortBy = dc - psyker.check(dc);
        if (shortBy < 5) {
            return new PsychicCheck(shortBy <= 0 ? Outcome.MANIFESTS : Outcome.FAILS, 0);
        }
        if (shortBy < 10) {
            return new PsychicCheck(Outcome.BACKLASH, psyker.backlash());
        }
        return new PsychicCheck(psyker.savesWill(20 + powerLevel) ? Outcome.ATTACK_RESISTED : Outcome.SOUL_DRAINED, 0);
    }
}
