package dev.warptable.server.match.host;

import java.util.LinkedHashSet;
import java.util.Set;

/** Counts the matches in memory on all loops, and chooses which leaves when there are too many. Thread-safe. */
public final class ResidentMatches {
    private final int most;
    // Those that nobody watches or is waiting for, the longest idle first.
    private final Set<MatchHost> idle = new LinkedHashSet<>();
    private int count;
    private int leaving;

    public ResidentMatches(int most) {
        this.most = most;
    }

    public synchronized int count() {
        return count;
    }

    synchronized void add() {
        count++;
    }

    synchronized void remove(MatchHost host) {
        count--;
        idle.remove(host);
    }

    synchronized void setIdle(MatchHost host, boolean isIdle) {
        if (isIdle) {
            idle.add(host);
        } else {
            idle.remove(host);
        }
    }

    /** Whether one more match fits, once as few as possible have left. Each leaves on its own loop, a moment later. */
    synchronized boolean makeRoom() {
        while (count - leaving >= most) {
            if (idle.isEmpty()) {
                return false;
            }
            MatchHost oldest = idle.iterator().next();
            idle.remove(oldest);
            leaving++;
            oldest.shard.execute(() -> {
                oldest.leaveIfUnwatched();
                left();
            });
        }
        return true;
    }

    private synchronized void left() {
        leaving--;
    }
}
