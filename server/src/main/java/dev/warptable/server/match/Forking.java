package dev.warptable.server.match;

import com.google.protobuf.ByteString;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Fork;
import dev.warptable.proto.ForkMatch;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.store.records.MatchRecord;
import java.util.concurrent.CompletableFuture;

/** A viewer's copy of a match, for looking ahead. */
final class Forking {
    private Forking() {}

    /** The state is immutable, so the match goes on meanwhile. */
    static CompletableFuture<?> fork(MatchHost host, Match match, Request request, ForkMatch asked) {
        MatchRecord record = match.record();
        Viewer viewer = Viewer.of(record, request.player());
        MatchState seen = match.workingReferee().fork(match.stateFor(viewer), viewer.seat());
        Fork.Builder fork = Fork.newBuilder()
                .setRulesVersion(
                        host.shard.services.library().ruleset(record.getSetup()).version())
                .setContentHash(record.getContentHash());
        request.dependsOn(content(host.shard, record, asked.getKnownContentHash())
                .thenCompose(content -> host.shard.onWorker(() -> Outgoing.of(ServerMessage.newBuilder()
                        .setFork(fork.setContent(content).setState(seen.checkpoint())))))
                .thenAccept(request::reply));
        return MatchHost.FINISHED;
    }

    private static CompletableFuture<ByteString> content(Shard shard, MatchRecord record, ByteString known) {
        ByteString hash = record.getContentHash();
        if (hash.equals(known)) {
            return CompletableFuture.completedFuture(ByteString.EMPTY);
        }
        Library.Pinned parsed = shard.services.library().knownContent(record.getSetup(), hash);
        return parsed != null
                ? CompletableFuture.completedFuture(parsed.body())
                : shard.store.submit(database -> database.content().pinned(hash).orElseThrow());
    }
}
