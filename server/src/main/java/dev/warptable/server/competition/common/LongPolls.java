package dev.warptable.server.competition.common;

import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.cluster.NotificationBus;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Requests that wait for news. A client asks again as soon as it is answered, so following something works alike over
 * a socket and HTTP, across reconnections, and on any server. Thread-safe.
 */
public final class LongPolls implements AutoCloseable {
    public static final int LONGEST_MILLIS = 20_000;

    private final Set<Wait<?>> waiting = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /**
     * Reads whenever something is posted to the topic, until what it reads is news or the time is up.
     *
     * @param gatherMillis the wait before each read, which bounds what a busy topic costs
     */
    public <T> CompletableFuture<T> until(
            LoopServices server, String topic, int gatherMillis, StoreLane.Work<T> read, Predicate<T> isNews) {
        Wait<T> wait = new Wait<>(server, gatherMillis, read, isNews);
        NotificationBus.Subscription posts =
                server.services().store().notifications().subscribe(topic, server.loop(), text -> wait.look());
        Future<?> timer = server.loop().schedule(wait::giveUp, LONGEST_MILLIS, TimeUnit.MILLISECONDS);
        waiting.add(wait);
        if (closed) {
            wait.abandon();
        } else {
            wait.look();
        }
        return wait.result.whenComplete((value, failure) -> {
            posts.close();
            timer.cancel(false);
            waiting.remove(wait);
        });
    }

    /** Refuses them all, so that a stopping server need not wait for them. */
    @Override
    public void close() {
        closed = true;
        waiting.forEach(wait -> wait.server.loop().execute(wait::abandon));
    }

    private static final class Wait<T> {
        final CompletableFuture<T> result = new CompletableFuture<>();
        final LoopServices server;

        private final int gatherMillis;
        private final StoreLane.Work<T> read;
        private final Predicate<T> isNews;
        private boolean scheduled;
        private boolean timeIsUp;

        Wait(LoopServices server, int gatherMillis, StoreLane.Work<T> read, Predicate<T> isNews) {
            this.server = server;
            this.gatherMillis = gatherMillis;
            this.read = read;
            this.isNews = isNews;
        }

        void look() {
            if (!scheduled && !result.isDone()) {
                scheduled = true;
                var unused = server.loop().schedule(this::read, gatherMillis, TimeUnit.MILLISECONDS);
            }
        }

        private void read() {
            scheduled = false;
            var unused = server.inStore(read).whenComplete((value, failure) -> {
                if (failure != null) {
                    result.completeExceptionally(failure);
                } else if (timeIsUp || isNews.test(value)) {
                    result.complete(value);
                }
            });
        }

        void giveUp() {
            timeIsUp = true;
            look();
        }

        void abandon() {
            result.completeExceptionally(Refusals.unavailable("The server is stopping."));
        }
    }
}
