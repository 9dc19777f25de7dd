package dev.warptable.server.net;

import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.ArrayDeque;
import java.util.Queue;

/** Flushes each connection of one loop once, after all that the loop has in hand has been written. */
final class Flusher implements Runnable {
    private static final FastThreadLocal<Flusher> OF_LOOP = new FastThreadLocal<>() {
        @Override
        protected Flusher initialValue() {
            return new Flusher();
        }
    };

    private final Queue<Outlet> unflushed = new ArrayDeque<>();

    static void flushSoon(EventExecutor loop, Outlet outlet) {
        Flusher flusher = OF_LOOP.get();
        if (flusher.unflushed.isEmpty()) {
            loop.execute(flusher);
        }
        flusher.unflushed.add(outlet);
    }

    @Override
    public void run() {
        while (!unflushed.isEmpty()) {
            unflushed.remove().flush();
        }
    }
}
