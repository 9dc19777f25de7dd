package dev.warptable.sdk;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Setup;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** A decision of a match on a server. */
record RemoteSituation(RemoteMatch match, MatchView view) implements Situation {
    @Override
    public Setup setup() {
        return match.info().getSetup();
    }

    @Override
    public Optional<Duration> timeLeft() {
        return match.timeLeft();
    }

    @Override
    public Report ask(Query query) {
        return await(match.ask(query));
    }

    private static <T> T await(CompletableFuture<T> reply) {
        try {
            return reply.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refusal ? refusal : e;
        }
    }
}
