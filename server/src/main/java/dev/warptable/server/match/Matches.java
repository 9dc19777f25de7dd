package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AddEntropy;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.DescribeMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.DocumentRequest;
import dev.warptable.proto.ExportMatch;
import dev.warptable.proto.Inquire;
import dev.warptable.proto.JoinMatch;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Pause;
import dev.warptable.proto.Play;
import dev.warptable.proto.SeatBot;
import dev.warptable.proto.UnwatchMatch;
import dev.warptable.proto.WatchMatch;
import dev.warptable.server.limits.Latencies;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.StoreLane;
import io.micrometer.core.instrument.Timer;
import io.netty.util.concurrent.EventExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes each request to the loop that its match lives on, which the match's id decides. Call it on one of those loops.
 * A method either throws a {@link RefusedException} or sees that the request is answered.
 */
public final class Matches implements AutoCloseable {
    private final Services services;
    private final Timer commandLatency;
    private final List<Shard> shards = new ArrayList<>();
    private final List<Future<?>> sweeps = new ArrayList<>();
    private final List<Bulletin.Subscription> deletions = new ArrayList<>();
    private final Residents residents;

    /** @param couriers for a server that shares its database */
    public Matches(
            Iterable<EventExecutor> loops, Services services, Function<EventExecutor, @Nullable Courier> couriers) {
        this.services = services;
        this.commandLatency = Latencies.timer(services.meters(), "warptable.command.latency");
        this.residents = new Residents(services.limits().get(Limit.MATCHES_IN_MEMORY));
        loops.forEach(loop -> shards.add(new Shard(loop, services, residents, couriers.apply(loop))));
        shards.forEach(shard -> sweeps.add(shard.startSweeping()));
        shards.forEach(shard -> sweeps.add(shard.startBeating()));
        shards.forEach(shard -> deletions.add(shard.followDeletions()));
        sweeps.add(shards.get(0).every(Alarms.PERIOD_MILLIS, new Alarms(shards.get(0), this::wake)));
        services.meters().gauge("warptable.matches.resident", residents, Residents::count);
    }

    /** The calling loop's way to the store. */
    public StoreLane lane() {
        return shards.get(currentShard()).store;
    }

    /** Like {@link #handle}, and always sees that the request is answered. */
    public void serve(Request request, ClientMessage message) {
        try {
            if (!handle(request, message)) {
                throw RefusedException.malformed("The server that has this match does not know that request.");
            }
        } catch (RuntimeException e) {
            request.refuse(e);
        }
    }

    /** False, with nothing done, if the message is not about one match or what goes into one. */
    public boolean handle(Request request, ClientMessage message) {
        request.setMessage(message);
        switch (message.getKindCase()) {
            case PLAY -> play(request, message.getPlay());
            case CREATE ->
                saved(request)
                        .bring(
                                message.getCreate().getDocument(),
                                document -> create(
                                        request,
                                        message.getCreate().toBuilder()
                                                .setDocument(document)
                                                .build()));
            case JOIN ->
                saved(request)
                        .bring(
                                message.getJoin().getDocument(),
                                document -> join(
                                        request,
                                        message.getJoin().toBuilder()
                                                .setDocument(document)
                                                .build()));
            case SEAT_BOT ->
                saved(request)
                        .bring(
                                message.getSeatBot().getDocument(),
                                document -> seatBot(
                                        request,
                                        message.getSeatBot().toBuilder()
                                                .setDocument(document)
                                                .build()));
            case DELEGATE ->
                submit(
                        message.getDelegate().getMatchId(),
                        request,
                        (host, match, its) -> BotSeats.delegate(host, match, its, message.getDelegate()));
            case FORK ->
                submit(
                        message.getFork().getMatchId(),
                        request,
                        (host, match, its) -> Forking.fork(host, match, its, message.getFork()));
            case DOCUMENTS -> documents(request, message.getDocuments());
            case WATCH -> watch(request, message.getWatch());
            case UNWATCH -> unwatch(request, message.getUnwatch());
            case INQUIRE -> inquire(request, message.getInquire());
            case DESCRIBE -> describe(request, message.getDescribe());
            case ADD_ENTROPY -> addEntropy(request, message.getAddEntropy());
            case PAUSE -> pause(request, message.getPause());
            case JUDGE -> judge(request, message.getJudge());
            case EXPORT -> export(request, message.getExport());
            default -> {
                return false;
            }
        }
        return true;
    }

    public void create(Request request, CreateMatch create) {
        requireSeatable(request, create.getDocument());
        // The creator's own loop, so that their commands need no hop.
        int home = currentShard();
        long id = services.store().ids().next(home, shards.size());
        request.dependsOn(Creating.create(
                shards.get(home),
                id,
                request,
                create,
                stored -> watch(
                        request,
                        WatchMatch.newBuilder().setMatchId(Ids.text(stored)).build())));
    }

    private void join(Request request, JoinMatch join) {
        requireSeatable(request, join.getDocument());
        DiceKeys.checkedEntropy(join.getEntropy());
        submit(join.getMatchId(), request, (host, match, its) -> Seating.join(host, match, its, join));
    }

    private void seatBot(Request request, SeatBot asked) {
        requireId(request);
        SavedDocuments.requireBounded(asked.getDocument());
        submit(asked.getMatchId(), request, (host, match, its) -> BotSeats.seat(host, match, its, asked));
    }

    private SavedDocuments saved(Request request) {
        return new SavedDocuments(shards.get(currentShard()), request);
    }

    private void documents(Request request, DocumentRequest asked) {
        if (asked.hasPacksOfMatch()) {
            submit(asked.getPacksOfMatch(), request, MatchPacks::show);
        } else {
            saved(request).handle(asked);
        }
    }

    private void describe(Request request, DescribeMatch describe) {
        submit(describe.getMatchId(), request, (host, match, its) -> {
            its.reply(MatchInfos.described(match, its.player().id()));
            return MatchHost.FINISHED;
        });
    }

    private void addEntropy(Request request, AddEntropy add) {
        String entropy = DiceKeys.checkedEntropy(add.getEntropy());
        submit(add.getMatchId(), request, (host, match, its) -> Seating.addEntropy(host, match, its, entropy));
    }

    private void watch(Request request, WatchMatch watch) {
        requireRoomToWatch(request);
        submit(watch.getMatchId(), request, (host, match, its) -> Arrival.watch(host, match, its, watch));
    }

    private void unwatch(Request request, UnwatchMatch unwatch) {
        long id = id(unwatch.getMatchId());
        Shard shard = shardOf(id);
        shard.route(id, request, () -> {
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

    private void play(Request request, Play play) {
        if (!request.peer().isRelayed()) {
            request.timeWith(commandLatency);
        }
        requireId(request);
        submit(play.getMatchId(), request, (host, match, its) -> Playing.play(host, match, its, play.getCommand()));
    }

    private void inquire(Request request, Inquire inquire) {
        submit(
                inquire.getMatchId(),
                request,
                (host, match, its) -> Playing.inquire(host, match, its, inquire.getQuery()));
    }

    private void pause(Request request, Pause pause) {
        requireId(request);
        submit(pause.getMatchId(), request, (host, match, its) -> Pausing.vote(host, match, its, pause.getSeconds()));
    }

    private void judge(Request request, Judge judge) {
        requireId(request);
        submit(judge.getMatchId(), request, (host, match, its) -> Judging.judge(host, match, its, judge));
    }

    private void export(Request request, ExportMatch export) {
        submit(export.getMatchId(), request, (host, match, its) -> Exporting.export(host, match, its, export));
    }

    @Override
    public void close() {
        sweeps.forEach(sweep -> sweep.cancel(false));
        deletions.forEach(Bulletin.Subscription::close);
    }

    private void submit(String idOrInvitation, Request request, MatchHost.Action action) {
        long id = id(idOrInvitation);
        Shard shard = shardOf(id);
        shard.route(
                id,
                request,
                () -> shard.submit(
                        id, request, (host, match, its) -> Access.admit(host, match, its, idOrInvitation, action)));
    }

    private void wake(long id) {
        Shard shard = shardOf(id);
        shard.route(id, null, () -> shard.wake(id));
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

    static long id(String text) {
        int secret = text.indexOf(Access.SEPARATOR);
        long id = Ids.parse(secret < 0 ? text : text.substring(0, secret));
        if (id == Ids.NONE) {
            throw Refusals.noSuchMatch();
        }
        return id;
    }

    private void requireSeatable(Request request, Document document) {
        requireId(request);
        requireRoomToWatch(request);
        SavedDocuments.requireBounded(document);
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
