package dev.warptable.server.match.handler;

import com.google.protobuf.ByteString;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Fork;
import dev.warptable.proto.ForkMatch;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.content.RulesetRegistry;
import dev.warptable.server.match.context.LoopContext;
import dev.warptable.server.match.context.MatchContext;
import dev.warptable.server.match.record.Viewer;
import dev.warptable.server.match.state.Match;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.records.MatchRecord;
import java.util.concurrent.CompletableFuture;

/** Sends a viewer a copy of the match as they know it, for looking ahead. */
public final class ForkHandler {
    private ForkHandler() {}

    /** The state is immutable, so the match goes on meanwhile. */
    public static CompletableFuture<?> fork(MatchContext context, Match match, Request request, ForkMatch asked) {
        MatchRecord record = match.record();
        Viewer viewer = Viewer.of(record, request.player());
        MatchState seen = match.workingReferee().fork(match.stateFor(viewer), viewer.seat());
        Fork.Builder fork = Fork.newBuilder()
                .setRulesVersion(
                        context.loop().rulesets().ruleset(record.getSetup()).version())
                .setContentHash(record.getContentHash());
        request.dependsOn(content(context.loop(), record, asked.getKnownContentHash())
                .thenCompose(content -> context.loop()
                        .onWorker(() -> Outgoing.of(ServerMessage.newBuilder()
                                .setFork(fork.setContent(content).setState(seen.checkpoint())))))
                .thenAccept(request::reply));
        return MatchContext.DONE;
    }

    private static CompletableFuture<ByteString> content(LoopContext loop, MatchRecord record, ByteString known) {
        ByteString hash = record.getContentHash();
        if (hash.equals(known)) {
            return CompletableFuture.completedFuture(ByteString.EMPTY);
        }
        RulesetRegistry.Pinned parsed = loop.rulesets().knownContent(record.getSetup(), hash);
        return parsed != null
                ? CompletableFuture.completedFuture(parsed.body())
                : loop.inStore(database -> database.content().pinned(hash).orElseThrow());
    }
}
