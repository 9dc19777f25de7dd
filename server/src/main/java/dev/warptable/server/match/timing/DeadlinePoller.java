package dev.warptable.server.match.timing;

import dev.warptable.server.request.RequestContext;
import dev.warptable.server.store.Store;
import java.util.function.LongConsumer;

/** Wakes each match whose stored deadline has come, whether or not it is in memory. Runs on one shard's loop. */
public final class DeadlinePoller implements Runnable {
    public static final int PERIOD_MILLIS = 100;

    private static final int AT_ONCE = 512;
    private static final int AGAIN_MILLIS = 5000;

    private final Store store;
    private final RequestContext loop;
    private final LongConsumer wake;
    private boolean asking;

    public DeadlinePoller(Store store, RequestContext loop, LongConsumer wake) {
        this.store = store;
        this.loop = loop;
        this.wake = wake;
    }

    @Override
    public void run() {
        if (asking || !store.isDeadlineDue()) {
            return;
        }
        asking = true;
        long now = store.uptime().now();
        var unused = loop.inStore(database -> database.clocks().takeDue(now, now + AGAIN_MILLIS, AT_ONCE))
                .whenComplete((due, failure) -> {
                    asking = false;
                    if (failure == null) {
                        due.forEach(wake::accept);
                    }
                });
    }
}
