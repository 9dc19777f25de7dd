package dev.warptable.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.store.time.Time;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdleStoreTest implements Time {
    private final AtomicLong millis = new AtomicLong();

    @Override
    public long wallMillis() {
        return millis.get();
    }

    @Override
    public long steadyMillis() {
        return millis.get();
    }

    @Test
    void aStoreWithNoClockSleepsAndTheNextClockRunsAtOnce(@TempDir Path data) throws Exception {
        try (DataFolder folder = DataFolder.hold(data);
                Store store =
                        Store.open(folder, this, new SimpleMeterRegistry()).start()) {
            Thread thread = submit(store, database -> Thread.currentThread());
            await().until(() -> thread.getState() == Thread.State.WAITING);
            millis.addAndGet(60_000);

            long begun = store.uptime().now();
            submit(store, database -> {
                database.clocks().put(1, ClockRecord.getDefaultInstance(), begun + 1000, false);
                return true;
            });
            await().until(() -> thread.getState() == Thread.State.TIMED_WAITING);
            millis.addAndGet(999);
            assertThat(store.isDeadlineDue()).isFalse();
            millis.addAndGet(1);
            assertThat(store.isDeadlineDue()).isTrue();
        }
    }

    private static <T> T submit(Store store, StoreLane.Work<T> work) {
        return store.lane(Runnable::run, 1).submit(work).join();
    }
}
