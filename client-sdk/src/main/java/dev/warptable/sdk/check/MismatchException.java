package dev.warptable.sdk.check;

import java.util.Objects;

/** Ends a check at the first thing that does not fit. */
final class MismatchException extends RuntimeException {
    MismatchException(String problem) {
        super(problem, null, false, false);
    }

    static void require(boolean holds, String problem) {
        if (!holds) {
            throw new MismatchException(problem);
        }
    }

    String problem() {
        return Objects.requireNonNull(getMessage());
    }
}
