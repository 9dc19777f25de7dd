package dev.warptable.server.store.cluster;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Tells listeners, on this server and on any other that shares its database, what committed jobs have posted with
 * {@code Database#post}. A post is a hint to read the database. Any thread may subscribe.
 */
public final class NotificationBus {
    /** What every listener gets when posts may have been lost, as after an outage. */
    public static final String MISSED = "";

    /** The topic whose posts are the ids of players who have just been deleted. */
    public static final String DELETIONS = "deletion";

    /** Closing it stops the posts, apart from those already on their way. */
    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    public record Post(String topic, String text) {}

    private final Map<String, Set<Consumer<String>>> byTopic = new HashMap<>();

    /** One server's posts arrive in order. */
    public synchronized Subscription subscribe(String topic, Executor executor, Consumer<String> listener) {
        Consumer<String> handOver = text -> executor.execute(() -> listener.accept(text));
        byTopic.computeIfAbsent(topic, first -> new HashSet<>(2)).add(handOver);
        return () -> unsubscribe(topic, handOver);
    }

    private synchronized void unsubscribe(String topic, Consumer<String> listener) {
        byTopic.computeIfPresent(
                topic, (same, listeners) -> listeners.remove(listener) && listeners.isEmpty() ? null : listeners);
    }

    public void deliver(Post post) {
        listeners(post.topic()).forEach(listener -> listener.accept(post.text()));
    }

    public void deliverMissed() {
        topics().forEach(topic -> deliver(new Post(topic, MISSED)));
    }

    private synchronized List<Consumer<String>> listeners(String topic) {
        return List.copyOf(byTopic.getOrDefault(topic, Set.of()));
    }

    private synchronized List<String> topics() {
        return List.copyOf(byTopic.keySet());
    }
}
