package dev.warptable.server.store.time;

/**
 * The time that players' clocks run on. It moves only while transactions succeed, and starts from its stored value, so
 * no outage is charged to anyone and no deadline needs moving. It may step back by a moment. Any thread may read it.
 */
public final class Uptime {
    /** How long it stays still after an outage, for clients to find their way back. */
    public static final int GRACE_MILLIS = 5000;

    /** The longest wait for work while a clock, a lease or the journal needs transactions of its own. */
    public static final int BEAT_MILLIS = 500;

    // While a clock runs, the store commits each second. A longer gap is a hung disk or a suspended machine.
    private static final int LONGEST_GAP_MILLIS = 2000;

    /** The uptime at some reading of a clock. */
    public record Beat(long uptime, long at) {
        public Beat next(long now) {
            if (now - at > LONGEST_GAP_MILLIS || at - now > GRACE_MILLIS) {
                return heldFrom(now);
            }
            return now > at ? new Beat(uptime + now - at, now) : this;
        }

        Beat heldFrom(long now) {
            return new Beat(uptime, now + GRACE_MILLIS);
        }
    }

    private final Time time;
    private volatile Beat beat;

    public Uptime(Time time, long stored) {
        this.time = time;
        this.beat = new Beat(stored, time.steadyMillis());
    }

    public long now() {
        Beat last = beat;
        return last.uptime + Math.max(0, Math.min(LONGEST_GAP_MILLIS, time.steadyMillis() - last.at));
    }

    /** A transaction has committed. */
    public void beat() {
        beat = beat.next(time.steadyMillis());
    }

    /** In place of a beat of its own, when several servers keep one uptime. */
    public void follow(Beat shared) {
        beat = shared;
    }

    /** Goes back to the last commit, and stays there for the grace. */
    public void hold() {
        beat = beat.heldFrom(time.steadyMillis());
    }

    /** Stands still until {@link #resume}, so that a store with no clock to run need not beat. */
    public void rest() {
        beat = new Beat(now(), Long.MAX_VALUE / 2);
    }

    public void resume() {
        beat = new Beat(beat.uptime, time.steadyMillis());
    }

    public long atLastBeat() {
        return beat.uptime;
    }
}
