package dev.warptable.engine.state;

/** Who may see an event, an entity or a decision's options: a bit for each seat. */
public final class Audience {
    public static final int MAX_SEATS = 10;

    /** The viewer who holds no seat. Any other viewer is a seat's number. */
    public static final int SPECTATOR = -1;

    public static final int EVERYONE = 0;

    /** The audience of what only the rules may know. */
    public static final int NOBODY = 1 << MAX_SEATS;

    // Each audience numbers its entities apart, so that no viewer sees a gap where a secret was made.
    private static final int SERIAL_BITS = 20;

    private Audience() {}

    /** Returns the audience of one seat alone. Join audiences of seats with {@code |}. */
    public static int seat(int seat) {
        return 1 << seat;
    }

    public static boolean includes(int audience, int viewer) {
        return audience == EVERYONE || (viewer != SPECTATOR && (audience & seat(viewer)) != 0);
    }

    public static int ofEntity(int id) {
        return id >>> SERIAL_BITS;
    }

    /**
     * The id of a secret that the rules find by a key of their own, from 0 to 2^19 - 1, such as a public entity's id.
     * It lies far above those that {@link Draft#freeId} gives out.
     */
    public static int keyedId(int audience, int key) {
        return (audience << SERIAL_BITS) + (1 << (SERIAL_BITS - 1)) + key;
    }

    public static int firstEntityId(int audience) {
        return (audience << SERIAL_BITS) + 1;
    }
}
