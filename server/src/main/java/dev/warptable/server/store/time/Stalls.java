package dev.warptable.server.store.time;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Records the periods of {@link Uptime} in which an event loop or the store's thread was held up, which no clock may
 * be charged for. Thread-safe.
 */
public final class Stalls {
    /** How often an event loop must call {@link Watch#beat}. */
    public static final int BEAT_MILLIS = 100;

    // A slow disk takes this long for every commit, and clocks must still run on it.
    private static final int TOLERATED_MILLIS = 200;
    private static final int MOST_KEPT = 4096;
    private static final long NEVER = Long.MAX_VALUE;

    private record Spell(long start, long end) {}

    /** One thread's signs of life. Only that thread may call it. */
    public final class Watch {
        private volatile long lateFrom = NEVER;

        /** The thread is running, and counts as stalled unless it calls again soon. */
        public void beat() {
            long now = uptime.now();
            arrive(now, now + TOLERATED_MILLIS);
        }

        /** The thread has nothing to do. */
        public void rest() {
            arrive(uptime.now(), NEVER);
        }

        private void arrive(long now, long next) {
            if (now > lateFrom) {
                add(lateFrom, now);
            }
            lateFrom = next;
        }
    }

    private final Uptime uptime;
    private final List<Watch> watches = new CopyOnWriteArrayList<>();
    // Newest first, and none overlaps another.
    private final Deque<Spell> ended = new ArrayDeque<>();
    private volatile long lastEnd;

    public Stalls(Uptime uptime) {
        this.uptime = uptime;
    }

    public Watch watch() {
        Watch watch = new Watch();
        watches.add(watch);
        return watch;
    }

    private synchronized void add(long start, long end) {
        long from = start;
        while (!ended.isEmpty() && ended.getFirst().end() >= from) {
            from = Math.min(from, ended.removeFirst().start());
        }
        ended.addFirst(new Spell(from, end));
        if (ended.size() > MOST_KEPT) {
            ended.removeLast();
        }
        lastEnd = end;
    }

    /** The stalled time since then, with a stall that its thread has not yet come out of. */
    public long between(long from, long now) {
        long ongoing = now;
        for (Watch watch : watches) {
            ongoing = Math.min(ongoing, watch.lateFrom);
        }
        return Math.max(0, now - Math.max(from, ongoing)) + (lastEnd > from ? endedBetween(from, ongoing) : 0);
    }

    private synchronized long endedBetween(long from, long to) {
        return ended.stream()
                .takeWhile(spell -> spell.end() > from)
                .mapToLong(spell -> Math.max(0, Math.min(to, spell.end()) - Math.max(from, spell.start())))
                .sum();
    }
}
