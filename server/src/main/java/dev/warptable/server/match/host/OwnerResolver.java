package dev.warptable.server.match.host;

import dev.warptable.server.limits.Limit;
import dev.warptable.server.metrics.Meters;
import dev.warptable.server.request.ClusterClient;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import io.micrometer.core.instrument.Counter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the server that owns each of one shard's matches, or makes this one the owner. Requests wait, in order, while
 * an owner cannot be reached, so a failover costs a client time and nothing else.
 */
final class OwnerResolver {
    private static final int PATIENCE_MILLIS = 10_000;
    private static final int FIRST_RETRY_MILLIS = 10;
    private static final int LONGEST_RETRY_MILLIS = 400;

    /** @param request null for a deadline, which is the owner's business alone */
    private record Held(@Nullable Request request, Runnable here) {
        void refuse(Throwable cause) {
            if (request != null) {
                request.refuse(cause);
            }
        }
    }

    private final Shard shard;
    private final ClusterClient cluster;
    private final Counter forwarded;
    private final Map<Long, List<Held>> held = new HashMap<>();
    private final Map<Long, ClusterClient.Line> known = new HashMap<>();

    private int knownMillis;

    OwnerResolver(Shard shard, ClusterClient cluster) {
        this.shard = shard;
        this.cluster = cluster;
        this.forwarded = shard.services.meters().counter(Meters.FORWARDED_REQUESTS);
    }

    /** Runs {@code here} once this server is known to own the match, or else passes the request to the one that does. */
    void send(long id, @Nullable Request request, Runnable here) {
        List<Held> waiting = held.get(id);
        ClusterClient.Line line = known.get(id);
        if (waiting != null && waiting.size() >= shard.limit(Limit.MATCH_QUEUE)) {
            new Held(request, here).refuse(Refusals.matchQueueFull());
        } else if (waiting != null) {
            waiting.add(new Held(request, here));
        } else if (shard.find(id) != null) {
            here.run();
        } else if (line != null
                && line.isOpen()
                && request != null
                && !request.peer().isRelayed()) {
            forward(id, line, request);
        } else {
            known.remove(id);
            held.put(id, new ArrayList<>(List.of(new Held(request, here))));
            look(id, 0);
        }
    }

    /** Bounds the memory, and keeps a route from outliving its owner's interest in the match. */
    void sweep(int elapsedMillis, int longestMillis) {
        knownMillis += elapsedMillis;
        if (knownMillis >= longestMillis) {
            knownMillis = 0;
            known.clear();
        }
    }

    private void look(long id, int waitedMillis) {
        var unused = shard.inStore(database -> database.owners().claim(id)).whenComplete((owner, failure) -> {
            if (failure != null) {
                take(id).forEach(each -> each.refuse(failure));
            } else if (owner.isEmpty()) {
                take(id).forEach(each -> each.here().run());
                shard.releaseIfAbsent(id);
            } else {
                pass(id, cluster.lineTo(owner.get()), waitedMillis);
            }
        });
    }

    private void pass(long id, ClusterClient.Line line, int waitedMillis) {
        if (!line.isOpen() && waitedMillis < PATIENCE_MILLIS) {
            int delay = Math.max(FIRST_RETRY_MILLIS, Math.min(LONGEST_RETRY_MILLIS, waitedMillis));
            var unused = shard.after(delay).thenRun(() -> look(id, waitedMillis + delay));
            return;
        }
        known.put(id, line);
        for (Held each : take(id)) {
            Request request = each.request();
            // A relayed request goes back to be routed afresh, so that none can circle.
            if (request != null && line.isOpen() && !request.peer().isRelayed()) {
                forward(id, line, request);
            } else {
                each.refuse(Refusals.unavailable("The server that has this match cannot be reached."));
            }
        }
    }

    private void forward(long id, ClusterClient.Line line, Request request) {
        forwarded.increment();
        line.forward(request, () -> known.remove(id));
    }

    private List<Held> take(long id) {
        return Objects.requireNonNull(held.remove(id));
    }
}
