package dev.warptable.server.match.clock;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.TimeControl;

/** Checks a new match's time control, and fills in what was left out. */
public final class TimeControls {
    /** Twenty days, which still fit 32 bits as milliseconds. */
    public static final int LONGEST_SECONDS = 20 * 86_400;

    private static final int GRACE_SECONDS = 5;
    private static final int REACTION_SECONDS = 30;

    private TimeControls() {}

    public static TimeControl completed(TimeControl asked) {
        requireSeconds("A bank", asked.getBankSeconds());
        requireSeconds("An increment", asked.getIncrementSeconds());
        requireSeconds("A grace", asked.getGraceSeconds());
        requireSeconds("A reaction window", asked.getReactionSeconds());
        requireSeconds("An absence", asked.getAbsenceSeconds());
        if (asked.getBankSeconds() == 0 && asked.getGraceSeconds() == 0) {
            throw RefusedException.malformed("A timed match needs a bank, a grace or both.");
        }
        return asked.toBuilder()
                .setGraceSeconds(asked.getGraceSeconds() == 0 ? GRACE_SECONDS : asked.getGraceSeconds())
                .setReactionSeconds(asked.getReactionSeconds() == 0 ? REACTION_SECONDS : asked.getReactionSeconds())
                .build();
    }

    public static void requireSeconds(String what, int seconds) {
        if (seconds < 0 || seconds > LONGEST_SECONDS) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_LIMIT, what + " may last at most 20 days.");
        }
    }
}
