package dev.warptable.server.store.id;

import dev.warptable.server.store.time.Time;
import java.util.concurrent.atomic.AtomicLong;

/** Ids: a millisecond, a server's slot and a count. They rise with time, so new rows go at the end of each index. */
public final class Ids {
    /** No player or match has it. */
    public static final long NONE = 0;

    public static final int SLOTS = 256;

    private static final int COUNT_BITS = 12;
    private static final int BITS_WITHIN_A_MILLISECOND = 20;
    private static final int LONGEST_TEXT = 12;

    private final AtomicLong last = new AtomicLong();
    private final Time time;
    private volatile long slot;

    public Ids(Time time) {
        this.time = time;
    }

    /** No two servers on a database have the same. */
    public static int slot(long epoch) {
        return (int) (epoch % SLOTS);
    }

    public void resume(long highestStored, long epoch) {
        slot = slot(epoch);
        last.accumulateAndGet(highestStored, Math::max);
    }

    /** Ids from before that moment are lower. */
    public static long firstAt(long wallMillis) {
        return wallMillis << BITS_WITHIN_A_MILLISECOND;
    }

    public static long wallMillisOf(long id) {
        return id >> BITS_WITHIN_A_MILLISECOND;
    }

    public long next() {
        return next(0, 1);
    }

    /** A new id that leaves this remainder. */
    public long next(int remainder, int divisor) {
        long now = firstAt(time.wallMillis());
        long own = slot;
        return last.updateAndGet(previous -> {
            long id = Math.max(previous + 1, now);
            while (true) {
                id += Math.floorMod(remainder - id, divisor);
                long blocksAway = Math.floorMod(own - (id >> COUNT_BITS), SLOTS);
                if (blocksAway == 0) {
                    return id;
                }
                id = ((id >> COUNT_BITS) + blocksAway) << COUNT_BITS;
            }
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
