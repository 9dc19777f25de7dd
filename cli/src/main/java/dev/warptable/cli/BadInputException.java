package dev.warptable.cli;

/** Something that the user can put right. The message is the one line that they see. */
final class BadInputException extends RuntimeException {
    BadInputException(String message) {
        super(message);
    }

    static void requireWithin(String option, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(option + " must be from " + min + " to " + max + ", not " + value + ".");
        }
    }
}
