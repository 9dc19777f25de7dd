package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.Inquire;
import dev.warptable.proto.JoinMatch;
import dev.warptable.proto.Play;
import dev.warptable.proto.UnwatchMatch;
import dev.warptable.proto.WatchMatch;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.StoreLane;
import io.netty.util.concurrent.EventExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Takes each request to the loop that its match lives on, which the match's id decides. Call it on one of those loops.
 * A method either throws a {@link RefusedException} or sees that the request is answered.
 */
public final class Matches implements AutoCloseable {
    private static final int LONGEST_FILE_NAME = 255;

    private final Services services;
    private final List<Shard> shards = new ArrayList<>();
    private final List<Future<?>> sweeps = new ArrayList<>();
    private final AtomicInteger resident = new AtomicInteger();

    public Matches(Iterable<EventExecutor> loops, Services services) {
        this.services = services;
        loops.forEach(loop -> shards.add(new Shard(loop, services, resident)));
        shards.forEach(shard -> sweeps.add(shard.startSweeping()));
        services.meters().gauge("warptable.matches.resident", resident);
    }

    /** The calling loop's way to the store. */
    public StoreLane lane() {
        return shards.get(currentShard()).store;
    }

    public void create(Request request, CreateMatch create) {
        requireSeatable(request, create.getDocument());
        int most = services.limits().get(Limit.SETUP_BYTES);
        if (create.getSetup().getSerializedSize() > most) {
            throw Refusals.limit("A setup may have at most " + most + " bytes.");
        }
        // The creator's own loop, so that their commands need no hop.
        int home = currentShard();
        long id = services.store().ids().next(home, shards.size());
        request.dependsOn(Seating.create(shards.get(home), id, request, create, earlier -> watch(earlier, request, 0)));
    }

    public void join(Request request, JoinMatch join) {
        requireSeatable(request, join.getDocument());
        submit(
                id(join.getMatchId()),
                request,
                (host, match, its) -> Seating.join(host, match, its, join.getDocument()));
    }

    public void watch(Request request, WatchMatch watch) {
        requireRoomToWatch(request);
        watch(id(watch.getMatchId()), request, watch.getAfterSequence());
    }

    private void watch(long id, Request request, int after) {
        submit(id, request, (host, match, its) -> Watching.watch(host, match, its, after));
    }

    public void unwatch(Request request, UnwatchMatch unwatch) {
        long id = id(unwatch.getMatchId());
        Shard shard = shardOf(id);
        shard.execute(() -> {
            if (shard.find(id) == null) {
                request.reply(Outgoing.DONE);
                return;
            }
            shard.submit(id, request, (host, match, its) -> {
                host.watchers.remove(its.peer());
                its.reply(Outgoing.DONE);
                return MatchHost.FINISHED;
            });
        });
    }

    public void play(Request request, Play play) {
        requireId(request);
        submit(id(play.getMatchId()), request, (host, match, its) -> Playing.play(host, match, its, play.getCommand()));
    }

    public void inquire(Request request, Inquire inquire) {
        submit(
                id(inquire.getMatchId()),
                request,
                (host, match, its) -> Playing.inquire(host, match, its, inquire.getQuery()));
    }

    @Override
    public void close() {
        sweeps.forEach(sweep -> sweep.cancel(false));
    }

    private void submit(long id, Request request, MatchHost.Action action) {
        Shard shard = shardOf(id);
        shard.execute(() -> shard.submit(id, request, action));
    }

    private Shard shardOf(long id) {
        return shards.get((int) (id % shards.size()));
    }

    private int currentShard() {
        for (int index = 0; index < shards.size(); index++) {
            if (shards.get(index).isCurrent()) {
                return index;
            }
        }
        throw new IllegalStateException("Not on an event loop");
    }

    private static long id(String text) {
        long id = Ids.parse(text);
        if (id == Ids.NONE) {
            throw Refusals.noSuchMatch();
        }
        return id;
    }

    private void requireSeatable(Request request, Document document) {
        requireId(request);
        requireRoomToWatch(request);
        if (document.getName().length() > LONGEST_FILE_NAME) {
            throw Refusals.limit("A document's name may have at most " + LONGEST_FILE_NAME + " characters.");
        }
    }

    private void requireRoomToWatch(Request request) {
        int most = services.limits().get(Limit.WATCHES_PER_CONNECTION);
        if (request.peer().watches().get() >= most) {
            throw Refusals.limit("One connection may watch at most " + most + " matches.");
        }
    }

    private static void requireId(Request request) {
        if (request.id() == 0) {
            throw RefusedException.malformed("This request needs a request id other than zero.");
        }
    }
}
