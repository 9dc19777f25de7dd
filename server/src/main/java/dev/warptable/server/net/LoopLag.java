package dev.warptable.server.net;

import dev.warptable.server.metrics.Latencies;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.TimeUnit;

/** Measures how late each event loop gets round to a task, which is how long a message may wait to be read. */
public final class LoopLag implements AutoCloseable {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Timer lag;
    private volatile boolean closed;

    public LoopLag(Iterable<EventExecutor> loops, MeterRegistry meters) {
        lag = Latencies.timer(meters, "warptable.loop.lag");
        loops.forEach(this::probe);
    }

    private void probe(EventExecutor loop) {
        long due = System.nanoTime() + PERIOD_NANOS;
        var unused = loop.schedule(
                () -> {
                    lag.record(Math.max(0, System.nanoTime() - due), TimeUnit.NANOSECONDS);
                    if (!closed) {
                        probe(loop);
                    }
                },
                PERIOD_NANOS,
                TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        closed = true;
    }
}
