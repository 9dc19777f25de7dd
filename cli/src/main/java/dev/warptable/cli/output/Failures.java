package dev.warptable.cli.output;

import java.util.Objects;
import java.util.concurrent.CompletionException;

/** Turns an exception into a line for the user. */
public final class Failures {
    // Netty's native transports put this before the system's own words.
    private static final String SYSTEM_CALL = "\\w+\\(\\.\\.\\) failed with error\\(-?\\d+\\): ";

    private Failures() {}

    public static String describe(Throwable thrown) {
        Throwable failure = unwrap(thrown);
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                .replaceAll(SYSTEM_CALL, "");
    }

    public static Throwable unwrap(Throwable thrown) {
        return thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
    }
}
