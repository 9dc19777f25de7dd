package dev.warptable.sdk.connection;

import java.util.concurrent.ThreadLocalRandom;

/** Waits that double from 50 ms to 2 s, scattered so that a server's clients do not all return at once. */
final class Backoff {
    private static final long FIRST_MILLIS = 50;
    private static final long LONGEST_MILLIS = 2_000;

    private Backoff() {}

    static long millis(int failures) {
        long ceiling = Math.min(LONGEST_MILLIS, FIRST_MILLIS << Math.min(failures, 10));
        return ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling + 1);
    }
}
