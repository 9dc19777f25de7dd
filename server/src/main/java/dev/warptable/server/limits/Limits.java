package dev.warptable.server.limits;

import java.util.Arrays;

/** A value for each {@link Limit}. Immutable. */
public final class Limits {
    public static final Limits DEFAULT = new Limits(
            Arrays.stream(Limit.values()).mapToInt(limit -> limit.preset).toArray());

    /** Room for a load generator. Durability and the bounds on each message are the same. */
    public static final Limits LOAD_TEST = DEFAULT.with(Limit.CONNECTIONS, 200_000)
            .with(Limit.MATCHES_IN_MEMORY, 200_000)
            .with(Limit.MATCHES_PER_PLAYER, 100_000)
            .with(Limit.WATCHES_PER_CONNECTION, 100_000)
            .with(Limit.WORKER_QUEUE, 65_536);

    private final int[] values;

    private Limits(int[] values) {
        this.values = values;
    }

    public int get(Limit limit) {
        return values[slot(limit)];
    }

    public Limits with(Limit limit, int value) {
        if (value < 1) {
            throw new IllegalArgumentException(limit + " must be at least 1");
        }
        int[] changed = values.clone();
        changed[slot(limit)] = value;
        return new Limits(changed);
    }

    @SuppressWarnings("EnumOrdinal") // The array never leaves this process.
    private static int slot(Limit limit) {
        return limit.ordinal();
    }
}
