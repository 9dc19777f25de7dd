package dev.warptable.server.match;

import dev.warptable.engine.flow.Referee;
import dev.warptable.proto.Outcome;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Stalls;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.MatchRecord;
import io.micrometer.core.instrument.Counter;
import io.netty.util.collection.LongObjectHashMap;
import io.netty.util.collection.LongObjectMap;
import io.netty.util.concurrent.EventExecutor;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The matches that live on one event loop. Other threads may call only {@link #execute}, and read times and limits. */
final class Shard {
    private static final int LONGEST_SWEEP_MILLIS = 2000;

    final Services services;
    final StoreLane store;
    final Counter commands;
    final Milestones milestones;

    private final EventExecutor loop;
    final Residents residents;
    private final LongObjectMap<MatchHost> hosts = new LongObjectHashMap<>();

    private final @Nullable Routes routes;
    private int term;

    /** @param courier null if no other server shares the database */
    Shard(EventExecutor loop, Services services, Residents residents, @Nullable Courier courier) {
        this.loop = loop;
        this.services = services;
        this.residents = residents;
        this.store = services.store().lane(loop, limit(Limit.STORE_QUEUE));
        this.commands = services.meters().counter("warptable.commands");
        this.milestones = new Milestones(services.meters());
        this.routes = courier == null ? null : new Routes(this, courier);
        this.term = services.store().lease().whenLost(next -> loop.execute(() -> dropAll(next)));
    }

    private void dropAll(int nextTerm) {
        term = nextTerm;
        hosts.values().forEach(residents::remove);
        hosts.clear();
    }

    int term() {
        return term;
    }

    /** Writes nothing if that term is over, since the match may have gone on elsewhere. */
    CompletableFuture<?> write(int inTerm, StoreLane.Write write) {
        return store.write(database -> {
            if (database.term() != inTerm) {
                throw Refusals.outOfTouch();
            }
            write.run(database);
        });
    }

    /** From any thread. Runs {@code here} on this loop if this server owns the match, or can. */
    void route(long id, @Nullable Request request, Runnable here) {
        // A task even on this loop: reading every socket and then playing every command keeps each job's code in the
        // cache.
        execute(routes == null ? here : () -> routes.send(id, request, here));
    }

    /** Lets any server own a match that is not in memory here. */
    void releaseIfAbsent(long id) {
        if (routes != null && find(id) == null) {
            // A failure ends the term, which lets go of everything.
            var unused = write(term, database -> {
                database.journal().fold(id);
                database.owners().release(id);
            });
        }
    }

    /** So that no match in memory shows a deleted player's name, or writes it back. */
    Bulletin.Subscription followDeletions() {
        return services.store()
                .bulletin()
                .subscribe(
                        Bulletin.DELETIONS,
                        loop,
                        player -> List.copyOf(hosts.values()).forEach(host -> host.reloadIfShowing(Ids.parse(player))));
    }

    Future<?> startSweeping() {
        int idleMillis = limit(Limit.IDLE_MATCH_MILLIS);
        int period = Math.min(idleMillis, LONGEST_SWEEP_MILLIS);
        return every(period, () -> {
            List.copyOf(hosts.values()).forEach(host -> host.sweep(period, idleMillis));
            if (routes != null) {
                routes.sweep(period, idleMillis / 2);
            }
        });
    }

    /** Lets the clocks tell when this loop is held up. */
    Future<?> startBeating() {
        return every(Stalls.BEAT_MILLIS, services.store().stalls().watch()::beat);
    }

    Future<?> every(int millis, Runnable task) {
        return loop.scheduleWithFixedDelay(task, millis, millis, TimeUnit.MILLISECONDS);
    }

    long uptime() {
        return services.store().uptime().now();
    }

    long wallMillis() {
        return services.store().time().wallMillis();
    }

    int limit(Limit limit) {
        return services.limits().get(limit);
    }

    boolean isCurrent() {
        return loop.inEventLoop();
    }

    void execute(Runnable task) {
        loop.execute(task);
    }

    <T> CompletableFuture<T> onWorker(Supplier<T> work) {
        return services.workers().run(loop, work);
    }

    <T> CompletableFuture<T> onThinker(Supplier<T> work) {
        return services.thinkers().run(loop, work);
    }

    <T> CompletableFuture<T> onRulesWorker(Supplier<T> work) {
        return services.heavyRules().run(loop, work);
    }

    /** A match's first outcome. */
    CompletableFuture<Outcome> begin(Referee referee, MatchRecord record) {
        Supplier<Outcome> first = () -> referee.begin(DiceKeys.dice(record));
        return referee.beginsHeavily() ? onRulesWorker(first) : CompletableFuture.completedFuture(first.get());
    }

    /** Completes on the loop. */
    CompletableFuture<?> after(long millis) {
        if (millis == 0) {
            return MatchHost.FINISHED;
        }
        CompletableFuture<Boolean> passed = new CompletableFuture<>();
        var unused = loop.schedule(() -> passed.complete(true), millis, TimeUnit.MILLISECONDS);
        return passed;
    }

    void submit(long id, Request request, MatchHost.Action action) {
        MatchHost host = find(id);
        if (host == null && !residents.makeRoom()) {
            request.refuse(full());
            return;
        }
        (host == null ? add(id, null) : host).submit(request, action);
    }

    /** A deadline is kept even on a full server. {@link Residents#makeRoom} drops the match again. */
    void wake(long id) {
        MatchHost host = find(id);
        (host == null ? add(id, null) : host).wake();
    }

    /** The host of a match that has just been stored. */
    MatchHost adopt(Match match) {
        MatchHost host = find(match.record().getId());
        return host == null ? add(match.record().getId(), match) : host;
    }

    private MatchHost add(long id, @Nullable Match match) {
        MatchHost host = new MatchHost(this, id, match);
        hosts.put(key(id), host);
        residents.add();
        return host;
    }

    @Nullable
    MatchHost find(long id) {
        return hosts.get(key(id));
    }

    void evict(long id, MatchHost host) {
        if (host.equals(find(id))) {
            hosts.remove(key(id));
            residents.remove(host);
            releaseIfAbsent(id);
        }
    }

    // Ids mostly share their low bits, which are all that the map looks at. An odd factor loses none of them.
    private static long key(long id) {
        return id * 0x9E3779B97F4A7C15L;
    }

    RuntimeException full() {
        return Refusals.crowded("The server is hosting its limit of " + limit(Limit.MATCHES_IN_MEMORY) + " matches.");
    }
}
