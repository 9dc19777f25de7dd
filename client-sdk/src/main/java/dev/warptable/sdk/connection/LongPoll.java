package dev.warptable.sdk.connection;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;

/** Follows a value on the server by asking, again and again, for the version after the one last seen. */
public final class LongPoll {
    private LongPoll() {}

    /** Completes with the first value for which {@code goOn} is false. */
    public static <T, V> CompletableFuture<T> start(
            Function<V, CompletableFuture<T>> after, V none, Function<T, V> versionOf, Predicate<T> goOn) {
        CompletableFuture<T> ended = new CompletableFuture<>();
        run(ended, after, none, versionOf, goOn);
        return ended;
    }

    /**
     * Polls until {@code goOn} is false for a new version, and completes {@code ended}. Stops if that is done first.
     */
    public static <T, V> void run(
            CompletableFuture<T> ended,
            Function<V, CompletableFuture<T>> after,
            V known,
            Function<T, V> versionOf,
            Predicate<T> goOn) {
        failWith(ended, after.apply(known).thenAccept(value -> {
            if (ended.isDone()) {
                return;
            }
            V version = versionOf.apply(value);
            if (version.equals(known) || goOn.test(value)) {
                run(ended, after, version, versionOf, goOn);
            } else {
                ended.complete(value);
            }
        }));
    }

    /** Fails {@code whole} if {@code part} fails. */
    public static void failWith(CompletableFuture<?> whole, CompletableFuture<?> part) {
        var unused = part.exceptionally(failure -> {
            whole.completeExceptionally(Callbacks.unwrap(failure));
            return null;
        });
    }
}
