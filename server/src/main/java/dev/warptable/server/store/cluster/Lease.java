package dev.warptable.server.store.cluster;

import dev.warptable.server.store.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * This server's right to answer for what it owns. Each commit extends it. When it runs out or a transaction fails, the
 * term ends: all that was owned is given up, and nothing begun in that term is written. Any thread may use it.
 */
public final class Lease {
    private final Time time;
    private final boolean endless;
    private final List<IntConsumer> listeners = new ArrayList<>();
    private volatile int term;
    private volatile boolean begun;
    private volatile long until;

    /** @param endless for a server that has its database to itself */
    public Lease(Time time, boolean endless) {
        this.time = time;
        this.endless = endless;
    }

    public int term() {
        return term;
    }

    /** {@link #checkHeldFor} the present term. */
    public boolean checkHeld() {
        return checkHeldFor(term);
    }

    /** Ends the term if its time has run out, as after a freeze, and then says whether it is the one asked about. */
    public boolean checkHeldFor(int asked) {
        if (endless) {
            return true;
        }
        if (begun && time.steadyMillis() >= until) {
            end(asked);
        }
        return begun && asked == term;
    }

    /**
     * The listener gets the next term's number before that term begins, on any thread. It must not block.
     *
     * @return the present term
     */
    public synchronized int whenLost(IntConsumer listener) {
        listeners.add(listener);
        return term;
    }

    public synchronized void extend(int extended, long steadyMillis) {
        if (extended == term) {
            until = steadyMillis;
            begun = true;
        }
    }

    public synchronized void end(int ended) {
        if (!endless && begun && ended == term) {
            begun = false;
            listeners.forEach(listener -> listener.accept(ended + 1));
            term = ended + 1;
        }
    }
}
