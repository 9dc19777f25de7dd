package dev.warptable.server.store;

import java.util.concurrent.atomic.AtomicLong;

/** Ids for players and matches. They rise with time, so new rows go at the end of each index. */
public final class Ids {
    /** No player or match has it. */
    public static final long NONE = 0;

    private static final int BITS_WITHIN_A_MILLISECOND = 12;
    private static final int LONGEST_TEXT = 12;

    private final AtomicLong last;

    private final Time time;

    Ids(long highestStored, Time time) {
        this.time = time;
        last = new AtomicLong(highestStored);
    }

    public long next() {
        return next(0, 1);
    }

    /** A new id that leaves this remainder. */
    public long next(int remainder, int divisor) {
        long now = time.wallMillis() << BITS_WITHIN_A_MILLISECOND;
        return last.updateAndGet(previous -> {
            long least = Math.max(previous + 1, now);
            return least + Math.floorMod(remainder - least, divisor);
        });
    }

    public static String text(long id) {
        return Long.toString(id, Character.MAX_RADIX);
    }

    /** {@link #NONE} for anything that {@link #text} does not write. */
    public static long parse(String text) {
        if (text.isEmpty() || text.length() > LONGEST_TEXT || text.charAt(0) == '0') {
            return NONE;
        }
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            if ((digit < '0' || digit > '9') && (digit < 'a' || digit > 'z')) {
                return NONE;
            }
        }
        return Long.parseLong(text, Character.MAX_RADIX);
    }
}
