package dev.warptable.server.account;

import dev.warptable.server.limits.Workers;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Shares the hashing threads fairly. A sender's first password goes before anyone's second, and when the workers' queue
 * is full the last in that order is refused, so a flood delays and displaces only itself. Thread-safe.
 */
final class HashQueue {
    /** An account's known devices count apart from the strangers at their address, and go first among equals. */
    record Sender(String address, boolean known) {}

    private record Waiting(Sender sender, long behindOwn, long arrival, CompletableFuture<Boolean> turn) {}

    private final Workers workers;
    private final NavigableSet<Waiting> waiting = new TreeSet<>(Comparator.comparingLong(Waiting::behindOwn)
            .thenComparing(each -> !each.sender().known())
            .thenComparingLong(Waiting::arrival));
    private long arrivals;

    HashQueue(Workers workers) {
        this.workers = workers;
    }

    /** The future completes on the loop. */
    <T> CompletableFuture<T> run(Sender sender, Executor loop, Supplier<T> work) {
        CompletableFuture<Boolean> turn = new CompletableFuture<>();
        // The work runs on the thread that completes its turn.
        CompletableFuture<T> done = turn.thenApply(come -> work.get());
        add(sender, turn);
        // Each arrival takes out one entry: the first when a worker is free, or the last if the workers have no room.
        var unused = workers.run(Runnable::run, () -> takeFirst().complete(true))
                .exceptionally(full -> takeLast().completeExceptionally(full));
        return done.whenCompleteAsync((result, failure) -> {}, loop);
    }

    private synchronized void add(Sender sender, CompletableFuture<Boolean> turn) {
        long own = waiting.stream().filter(each -> each.sender().equals(sender)).count();
        waiting.add(new Waiting(sender, own, arrivals++, turn));
    }

    private synchronized CompletableFuture<Boolean> takeFirst() {
        return Objects.requireNonNull(waiting.pollFirst()).turn();
    }

    private synchronized CompletableFuture<Boolean> takeLast() {
        return Objects.requireNonNull(waiting.pollLast()).turn();
    }
}
