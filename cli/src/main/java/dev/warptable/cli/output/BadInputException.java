package dev.warptable.cli.output;

/** Something that the user can put right. The message is the one line that they see. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    public static void requireWithin(String option, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(option + " must be from " + min + " to " + max + ", not " + value + ".");
        }
    }
}
