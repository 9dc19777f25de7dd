package dev.warptable.server.match;

import dev.warptable.engine.Entities;
import dev.warptable.engine.MatchState;
import dev.warptable.engine.Views;
import dev.warptable.proto.Result;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Step;
import dev.warptable.proto.Update;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.History;
import dev.warptable.server.store.records.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Brings a viewer from their last sequence number to the present, and keeps them there. */
final class Watching {
    private record View(int viewer, boolean narrated) {}

    private Watching() {}

    static CompletableFuture<?> watch(MatchHost host, Match match, Request request, int after) {
        int viewer = match.viewer(request);
        Peer peer = request.peer();
        return since(host.shard, match, new View(viewer, peer.wantsNarration()), after)
                .thenAccept(updates -> {
                    request.reply(MatchInfos.message(match.record(), viewer));
                    updates.forEach(peer::send);
                    if (!match.isFinished()) {
                        host.watchers.add(peer, request.player().id(), viewer);
                    }
                });
    }

    /** After a failed commit: shows the watchers whatever turns out to have been stored. */
    static CompletableFuture<?> catchUp(MatchHost host, Match shown, Match stored) {
        Map<View, CompletableFuture<List<Outgoing>>> missed = new HashMap<>();
        Map<Peer, View> behind = new HashMap<>();
        for (Watchers.Watcher watcher : host.watchers.list()) {
            int viewer = MatchInfos.viewer(stored.record(), watcher.player());
            int after = shown.state().sequence(viewer);
            if (after != stored.state().sequence(viewer)) {
                View view = new View(viewer, watcher.peer().wantsNarration());
                var unused = missed.computeIfAbsent(view, key -> since(host.shard, stored, key, after));
                behind.put(watcher.peer(), view);
            }
        }
        return CompletableFuture.allOf(missed.values().toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> {
                    if (!stored.record().equals(shown.record())) {
                        host.watchers.reseat(stored.record());
                        host.watchers.tell(stored.record(), null);
                    }
                    behind.forEach((peer, view) ->
                            Objects.requireNonNull(missed.get(view)).join().forEach(peer::send));
                    if (stored.isFinished()) {
                        host.finish();
                    }
                });
    }

    private static CompletableFuture<List<Outgoing>> since(Shard shard, Match match, View view, int after) {
        if (!match.hasBegun()) {
            return CompletableFuture.completedFuture(List.of());
        }
        int now = match.state().sequence(view.viewer());
        if (after == now) {
            return CompletableFuture.completedFuture(reminder(match, view.viewer()));
        }
        if (after <= 0 || after > now || now - after > shard.limit(Limit.RESUME_UPDATES)) {
            return CompletableFuture.completedFuture(snapshot(match, view.viewer()));
        }
        // A viewer's sequence number never runs ahead of the entries, so no earlier entry can be news.
        long id = match.record().getId();
        return shard.store
                .submit(database -> database.journal().read(id, after))
                .thenCompose(history ->
                        shard.onWorker(() -> missed(match, history, view, after, shard.limit(Limit.RESUME_BYTES))));
    }

    private static List<Outgoing> missed(Match match, History history, View view, int after, int mostBytes) {
        int viewer = view.viewer();
        Entities table = match.state().seenBy(viewer).table();
        List<Outgoing> updates = new ArrayList<>();
        int shown = after;
        long bytes = 0;
        for (Entry entry : history.parse()) {
            int sequence = entry.getSequences(viewer + 1);
            if (sequence > shown) {
                shown = sequence;
                Step step = Views.of(Match.stepOf(entry), viewer);
                bytes += step.getSerializedSize();
                if (bytes > mostBytes) {
                    return snapshot(match, viewer);
                }
                Update.Builder update = update(match, sequence, step);
                if (view.narrated()) {
                    update.addAllNarration(Narration.of(step, table, match.referee()));
                }
                updates.add(message(update));
            }
        }
        return updates;
    }

    private static List<Outgoing> snapshot(Match match, int viewer) {
        MatchState state = match.state();
        return List.of(message(
                update(match, state.sequence(viewer), state.snapshot(viewer)).setSnapshot(true)));
    }

    private static List<Outgoing> reminder(Match match, int viewer) {
        MatchState state = match.state();
        Result result = state.result();
        Step.Builder step = result == null
                ? Step.newBuilder().setDecision(Views.of(state.decision(), viewer))
                : Step.newBuilder().setResult(result);
        return List.of(message(update(match, state.sequence(viewer), step.build())));
    }

    private static Update.Builder update(Match match, int sequence, Step step) {
        return Update.newBuilder().setMatchId(match.id()).setSequence(sequence).setStep(step);
    }

    private static Outgoing message(Update.Builder update) {
        return Outgoing.of(ServerMessage.newBuilder().setUpdate(update));
    }
}
