package dev.warptable.server.limits;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Threads, behind a bounded queue, for work that is too slow for an event loop. */
public final class Workers implements AutoCloseable {
    private final Executor pool;

    /** The pool throws {@link RejectedExecutionException} when it is full */
    public Workers(Executor pool) {
        this.pool = pool;
    }

    public static Workers start(String name, int threads, int queue) {
        return new Workers(new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(queue),
                new DefaultThreadFactory(name, true)));
    }

    /** Call it on the loop. The future completes there too. */
    public <T> CompletableFuture<T> run(Executor loop, Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, pool).whenCompleteAsync((result, failure) -> {}, loop);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(new RefusedException(
                    RefusalCode.REFUSAL_CODE_UNAVAILABLE,
                    "The server is busy. Try again shortly.",
                    Limits.RETRY_MILLIS));
        }
    }

    @Override
    public void close() {
        if (pool instanceof ExecutorService threads) {
            threads.shutdownNow();
        }
    }
}
