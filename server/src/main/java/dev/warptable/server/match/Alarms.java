package dev.warptable.server.match;

import java.util.function.LongConsumer;

/** Wakes each match whose stored deadline has come, whether or not it is in memory. Runs on one shard's loop. */
final class Alarms implements Runnable {
    static final int PERIOD_MILLIS = 100;

    private static final int AT_ONCE = 512;
    private static final int AGAIN_MILLIS = 5000;

    private final Shard shard;
    private final LongConsumer wake;
    private boolean asking;

    Alarms(Shard shard, LongConsumer wake) {
        this.shard = shard;
        this.wake = wake;
    }

    @Override
    public void run() {
        if (asking || !shard.services.store().isDeadlineDue()) {
            return;
        }
        asking = true;
        long now = shard.uptime();
        var unused = shard.store
                .submit(database -> database.clocks().takeDue(now, now + AGAIN_MILLIS, AT_ONCE))
                .whenComplete((due, failure) -> {
                    asking = false;
                    if (failure == null) {
                        due.forEach(wake::accept);
                    }
                });
    }
}
