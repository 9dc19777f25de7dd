package dev.warptable.sdk;

import dev.warptable.proto.Answer;
import dev.warptable.sdk.connection.Callbacks;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a bot on an executor, one decision at a time. A bot that is late is interrupted, and gets the default. */
final class BotRunner {
    static final Executor SHARED = Executors.newCachedThreadPool(new DefaultThreadFactory("warptable-bot", true));

    // Time kept back for the answer to reach the server.
    private static final Duration MARGIN = Duration.ofMillis(250);

    private final Bot bot;
    private final Executor executor;
    private CompletableFuture<?> previous = CompletableFuture.completedFuture(true);
    private @Nullable Thread busy;

    BotRunner(Bot bot, Executor executor) {
        this.bot = bot;
        this.executor = executor;
    }

    /** Completes with an answer before the match's clock runs out, and within the limit if there is one. */
    @SuppressWarnings("FutureReturnValueIgnored") // Each failure ends in the answer.
    synchronized CompletableFuture<Answer> think(Situation situation, Optional<Duration> limit) {
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        previous = previous.thenRunAsync(() -> decide(situation, answer), executor)
                .exceptionally(failure -> {
                    answer.completeExceptionally(failure);
                    return null;
                });
        Optional<Duration> allowed = Stream.concat(
                        limit.stream(), situation.timeLeft().map(BotRunner::lessMargin).stream())
                .min(Comparator.naturalOrder());
        if (allowed.isEmpty()) {
            return answer;
        }
        return answer.orTimeout(allowed.get().toNanos(), TimeUnit.NANOSECONDS).exceptionally(failure -> {
            if (!(failure instanceof TimeoutException)) {
                throw new CompletionException(Callbacks.unwrap(failure));
            }
            interrupt();
            return BotFaults.defaultAfter(allowed.get(), situation.decision());
        });
    }

    private static Duration lessMargin(Duration left) {
        return left.minus(Collections.min(List.of(MARGIN, left.dividedBy(4))));
    }

    private void decide(Situation situation, CompletableFuture<Answer> answer) {
        setBusy(Thread.currentThread());
        try {
            if (!answer.isDone()) {
                answer.complete(situation.answerBy(bot));
            }
        } finally {
            setBusy(null);
            // An interrupt that the bot ignored must not reach the executor's next task.
            Thread.interrupted();
        }
    }

    private synchronized void setBusy(@Nullable Thread thread) {
        busy = thread;
    }

    private synchronized void interrupt() {
        if (busy != null) {
            busy.interrupt();
        }
    }
}
