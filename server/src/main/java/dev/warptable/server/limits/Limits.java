package dev.warptable.server.limits;

import java.util.Arrays;

/** A value for each {@link Limit}. Immutable. */
public final class Limits {
    public static final Limits DEFAULT = new Limits(
            Arrays.stream(Limit.values()).mapToInt(limit -> limit.preset).toArray());

    /** The hint in a refusal for lack of room, which comes free at no known time. */
    public static final int RETRY_MILLIS = 1000;

    // The fastest that a token bucket refills is one a nanosecond.
    private static final int HIGHEST = 1_000_000_000;

    /** Room for a load generator. Durability and the bounds on each message are the same. */
    public static final Limits LOAD_TEST = DEFAULT.with(Limit.CONNECTIONS, 200_000)
            .with(Limit.CONNECTIONS_PER_ADDRESS, 200_000)
            .with(Limit.HELLOS_PER_ADDRESS, 10_000_000)
            .with(Limit.GUESTS_PER_ADDRESS, 10_000_000)
            .with(Limit.REQUESTS_PER_PLAYER, 10_000_000)
            .with(Limit.REQUESTS_PER_ADDRESS, 10_000_000)
            .with(Limit.MATCHES_PER_ADDRESS, 100_000_000)
            .with(Limit.STORED_MEBIBYTES_PER_PLAYER, 1_000_000)
            .with(Limit.STORED_MEBIBYTES_PER_ADDRESS, 1_000_000)
            .with(Limit.PLAYERS, 100_000_000)
            .with(Limit.MATCHES, 100_000_000)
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
        if (value < 1 || value > HIGHEST) {
            throw new IllegalArgumentException(limit + " must be from 1 to " + HIGHEST + ", not " + value + ".");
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
