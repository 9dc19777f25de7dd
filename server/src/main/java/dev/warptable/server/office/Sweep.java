package dev.warptable.server.office;

import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.StoreException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that says when it is next due, and that a post to a topic brings forward. One run at a time, on one loop. */
public final class Sweep implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sweep.class);
    // Even with nothing due, since another server may have died with its work undone.
    private static final int LONGEST_REST_MILLIS = 5000;
    private static final int AFTER_FAILURE_MILLIS = 1000;

    private final Office office;
    private final Supplier<CompletableFuture<Long>> work;
    private final Bulletin.Subscription hints;
    private @Nullable Future<?> timer;
    private volatile boolean stopped;
    private boolean running;
    private boolean askedAgain;

    private Sweep(Office office, String topic, Supplier<CompletableFuture<Long>> work) {
        this.office = office;
        this.work = work;
        this.hints = office.services().store().bulletin().subscribe(topic, office.loop(), text -> run());
    }

    public static Sweep start(Office office, String topic, Supplier<CompletableFuture<Long>> work) {
        Sweep sweep = new Sweep(office, topic, work);
        office.loop().execute(sweep::run);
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
                    : askedAgain ? 0 : Math.min(LONGEST_REST_MILLIS, due - office.now());
            timer = office.loop().schedule(this::run, rest, TimeUnit.MILLISECONDS);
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
