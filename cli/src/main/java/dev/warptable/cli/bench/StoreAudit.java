package dev.warptable.cli.bench;

import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Update;
import dev.warptable.sdk.MatchListener;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Asks the server afresh how far each of a pair's matches got, and compares that with what it acknowledged. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure lands in the future that is returned.
final class StoreAudit {
    private record Claim(String matchId, int sequence) {}

    private final WarptableClient client;
    private final RunningTotals score;
    private final List<Claim> claims = new ArrayList<>();
    private int suspect;

    StoreAudit(WarptableClient client, RunningTotals score) {
        this.client = client;
        this.score = score;
    }

    void note(String matchId, int sequence) {
        claims.add(new Claim(matchId, sequence));
    }

    /** The server may have restarted, so every match so far must be checked. */
    void suspectAll() {
        suspect = claims.size();
    }

    /** Checks the suspect matches and the latest. The client must have stopped following them. */
    CompletableFuture<?> run() {
        CompletableFuture<?> done = CompletableFuture.completedFuture(this);
        for (int i = 0; i < claims.size(); i++) {
            Claim claim = claims.get(i);
            if (i < suspect || i == claims.size() - 1) {
                done = done.thenCompose(previous -> storedSequence(claim.matchId()))
                        .thenAccept(stored -> {
                            score.audited.increment();
                            score.lost.add(MatchTally.missing(claim.sequence(), stored));
                            score.repeated.add(Math.max(0, stored - claim.sequence()));
                        });
            }
        }
        return done;
    }

    private CompletableFuture<Integer> storedSequence(String matchId) {
        CompletableFuture<Integer> stored = new CompletableFuture<>();
        MatchListener reader = new MatchListener() {
            @Override
            public void onInfo(RemoteMatch match, MatchInfo info) {
                if (info.getStatus() == MatchStatus.MATCH_STATUS_OPEN) {
                    stored.complete(0);
                }
            }

            @Override
            public void onUpdate(RemoteMatch match, Update update) {
                stored.complete(update.getSequence());
            }
        };
        client.watch(matchId, reader).whenComplete((match, failure) -> {
            if (failure != null && MatchTally.isForgotten(score.problem(failure))) {
                stored.complete(0);
            } else if (failure != null) {
                stored.completeExceptionally(failure);
            }
        });
        return stored;
    }
}
