package dev.warptable.cli.command;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import dev.warptable.cli.output.ExitStatus;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Ends a process whose server can no longer work, so that whatever supervises it starts another. It halts, since a
 * clean stop would wait for the thread that has died. Nothing acknowledged is lost, as after any crash.
 */
final class Watchdog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final String VITAL_THREADS = "store|loop-.*";
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int DEEPEST_CAUSE = 16;
    private static final int RESERVE_BYTES = 2 << 20;

    private volatile boolean stopping;
    private volatile @Nullable OutOfMemoryError outOfMemory;

    @SuppressWarnings("UnusedVariable") // Letting go of it leaves room to write the log line.
    private volatile byte @Nullable [] reserve;

    /** Call it once the server is running, and only in a process that has no other job. */
    void start() {
        reserve = new byte[RESERVE_BYTES];
        Thread[] vital = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches(VITAL_THREADS))
                .toArray(Thread[]::new);
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            notice(fault);
            LOG.error("The thread {} failed", thread.getName(), fault);
        });
        // Netty, the store and futures all catch an OutOfMemoryError, log it and go on.
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(new TurboFilter() {
            @Override
            public FilterReply decide(
                    @Nullable Marker marker,
                    ch.qos.logback.classic.Logger logger,
                    Level level,
                    @Nullable String format,
                    @Nullable Object @Nullable [] arguments,
                    @Nullable Throwable fault) {
                notice(
                        fault != null || arguments == null || arguments.length == 0
                                ? fault
                                : arguments[arguments.length - 1]);
                return FilterReply.NEUTRAL;
            }
        });
        Thread watcher = new Thread(() -> watch(vital), "watchdog");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** The server is about to stop its threads on purpose. */
    @Override
    public void close() {
        stopping = true;
    }

    private void notice(@Nullable Object logged) {
        Object cause = logged;
        for (int depth = 0; depth < DEEPEST_CAUSE && cause instanceof Throwable fault; depth++) {
            if (fault instanceof OutOfMemoryError error) {
                outOfMemory = error;
            }
            cause = fault.getCause();
        }
    }

    // It allocates nothing until there is a fault.
    private void watch(Thread[] vital) {
        try {
            Thread dead = null;
            while (dead == null && outOfMemory == null) {
                LockSupport.parkNanos(PERIOD_NANOS);
                for (Thread thread : vital) {
                    // In this order, since the store's thread ends only after the flag is set.
                    if (!thread.isAlive() && !stopping) {
                        dead = thread;
                    }
                }
            }
            reserve = null;
            if (outOfMemory != null) {
                LOG.error(
                        "The server is out of memory, and exits. Give it more with -Xmx, or lower its limits",
                        outOfMemory);
            } else if (dead != null) {
                LOG.error("The thread {} has died, so the server exits", dead.getName());
            }
        } finally {
            Runtime.getRuntime().halt(ExitStatus.SERVER_FAILED);
        }
    }
}
