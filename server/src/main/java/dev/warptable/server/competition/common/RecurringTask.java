package dev.warptable.server.competition.common;

import dev.warptable.server.store.StoreException;
import dev.warptable.server.store.cluster.NotificationBus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a background task when the task says that it is next due, or sooner if its topic is posted to. Runs never
 * overlap, and all are on one event loop.
 */
public final class RecurringTask implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RecurringTask.class);
    // Even with nothing due, since another server may have died with its work undone.
    private static final int LONGEST_REST_MILLIS = 5000;
    private static final int AFTER_FAILURE_MILLIS = 1000;

    private final LoopServices server;
    private final Supplier<CompletableFuture<Long>> work;
    private final NotificationBus.Subscription hints;
    private @Nullable Future<?> timer;
    private volatile boolean stopped;
    private boolean running;
    private boolean askedAgain;

    private RecurringTask(LoopServices server, String topic, Supplier<CompletableFuture<Long>> work) {
        this.server = server;
        this.work = work;
        this.hints = server.services().store().notifications().subscribe(topic, server.loop(), text -> run());
    }

    public static RecurringTask start(LoopServices server, String topic, Supplier<CompletableFuture<Long>> work) {
        RecurringTask sweep = new RecurringTask(server, topic, work);
        server.loop().execute(sweep::run);
        return sweep;
    }

    private void run() {
        askedAgain = running;
        if (running || stopped) {
            return;
        }
        running = true;
        if (timer != null) {
            timer.cancel(false);
        }
        var unused = work.get().whenComplete((due, failure) -> {
            running = false;
            long rest = failure != null
                    ? AFTER_FAILURE_MILLIS
                    : askedAgain ? 0 : Math.min(LONGEST_REST_MILLIS, due - server.now());
            timer = server.loop().schedule(this::run, rest, TimeUnit.MILLISECONDS);
            if (failure != null && !stopped && !(failure.getCause() instanceof StoreException)) {
                LOG.warn("A sweep failed, and will be tried again", failure);
            }
        });
    }

    @Override
    public void close() {
        stopped = true;
        hints.close();
    }
}
