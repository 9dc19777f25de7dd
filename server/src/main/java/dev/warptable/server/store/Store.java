package dev.warptable.server.store;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that uses the database. All the batches that are waiting share a transaction. Reads take the same
 * way as writes, so a read sees every write that was handed over before it.
 */
public final class Store implements AutoCloseable {
    record Batch(List<Job<?>> jobs, Runnable whenDone) {}

    private static final Logger LOG = LoggerFactory.getLogger(Store.class);
    private static final Batch STOP = new Batch(List.of(), () -> {});
    private static final int TICK_MILLIS = 1000;

    private final DataSource source;
    private final Time time;
    private final Ids ids;
    private final Bulletin bulletin = new Bulletin();
    private final Uptime uptime;
    private final int restores;
    private final Timer commits;
    private final Counter failures;
    // Bounded, because each lane has at most one batch here.
    private final BlockingQueue<Batch> queue = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::run, "store");
    private @Nullable Database database;
    private volatile boolean healthy = true;
    private volatile boolean stopping;
    private volatile long earliestDeadline;

    private Store(DataSource source, Database database, Time time, MeterRegistry meters) throws SQLException {
        this.source = source;
        this.database = database;
        this.time = time;
        this.ids = new Ids(database.highestId(), time);
        this.restores = database.restores();
        this.uptime = new Uptime(time, database.clocks().savedUptime());
        database.clocks().wakeAttended();
        database.commit(uptime.atLastBeat());
        this.earliestDeadline = database.clocks().earliest();
        if (earliestDeadline != ClockTable.NEVER) {
            uptime.hold();
        }
        this.commits = meters.timer("warptable.store.commits");
        this.failures = meters.counter("warptable.store.failures");
    }

    /** Nothing is committed until {@link #start} or {@link #step}. */
    public static Store open(DataSource source, Time time, MeterRegistry meters) throws IOException {
        try {
            return new Store(source, new Database(source, time), time, meters);
        } catch (SQLException | DamagedRecordException e) {
            throw new IOException("Cannot read the database: " + e.getMessage(), e);
        }
    }

    public Store start() {
        thread.setDaemon(false);
        thread.start();
        return this;
    }

    /** One transaction on the caller's thread, for a store that was never started. */
    public void step() {
        serve(new ArrayList<>());
    }

    public Time time() {
        return time;
    }

    public Uptime uptime() {
        return uptime;
    }

    /** How many times this store's history has been through a backup. */
    public int restores() {
        return restores;
    }

    /** Whether some timed match must be looked at. */
    public boolean isDeadlineDue() {
        return healthy && earliestDeadline <= uptime.now();
    }

    public StoreLane lane(Executor loop, int capacity) {
        return new StoreLane(this, loop, capacity);
    }

    public Bulletin bulletin() {
        return bulletin;
    }

    public Ids ids() {
        return ids;
    }

    /** False from a failed transaction until one succeeds. */
    public boolean isHealthy() {
        return healthy;
    }

    void enqueue(Batch batch) {
        queue.add(batch);
    }

    private void run() {
        List<Batch> batches = new ArrayList<>();
        while (!stopping) {
            boolean foldDue = database != null && database.journal().isFoldDue();
            try {
                Batch first = queue.poll(foldDue ? 0 : TICK_MILLIS, TimeUnit.MILLISECONDS);
                if (first != null) {
                    batches.add(first);
                }
            } catch (InterruptedException e) {
                break;
            }
            serve(batches);
            batches.clear();
        }
        Job<Boolean> foldAll = new Job<>(open -> {
            open.journal().foldAll();
            return true;
        });
        transact(List.of(new Batch(List.of(foldAll), () -> {})));
        disconnect();
    }

    private void serve(List<Batch> batches) {
        queue.drainTo(batches);
        transact(batches);
        batches.forEach(batch -> batch.whenDone().run());
    }

    private void transact(List<Batch> batches) {
        long started = System.nanoTime();
        try {
            if (database == null) {
                database = new Database(source, time);
            }
            for (Batch batch : batches) {
                for (Job<?> job : batch.jobs()) {
                    job.run(database);
                }
            }
            if (!healthy) {
                database.probe();
            }
            List<Bulletin.Post> posts = database.commit(uptime.atLastBeat());
            uptime.beat();
            earliestDeadline = database.clocks().earliest();
            if (!healthy) {
                LOG.info("The store works again");
                healthy = true;
                bulletin.deliverMissed();
            }
            posts.forEach(bulletin::deliver);
            if (!batches.isEmpty()) {
                commits.record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
            }
        } catch (SQLException | RuntimeException | Error e) {
            if (healthy) {
                LOG.error("The store failed; requests are refused until it works again", e);
            }
            healthy = false;
            uptime.hold();
            failures.increment();
            // Nobody knows how much of it reached the disk, so nothing in memory is trusted again.
            disconnect();
            StoreException failure = new StoreException("The store is failing, perhaps because its disk is full.");
            batches.forEach(batch -> batch.jobs().forEach(job -> job.fail(failure)));
        }
    }

    private void disconnect() {
        try {
            if (database != null) {
                database.close();
            }
        } catch (SQLException e) {
            LOG.warn("Could not close the database", e);
        }
        database = null;
    }

    /** Finishes the transaction in hand and folds every match, so that the next start has nothing to recover. */
    @Override
    public void close() {
        stopping = true;
        queue.add(STOP);
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
