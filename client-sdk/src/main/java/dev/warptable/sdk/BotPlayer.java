package dev.warptable.sdk;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Decision;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Result;
import dev.warptable.proto.Update;
import dev.warptable.sdk.connection.Callbacks;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Lets a {@link Bot} play the client's seat in a {@link RemoteMatch} until it ends. */
@SuppressWarnings("FutureReturnValueIgnored") // Every chain ends in the future that finished() returns.
public final class BotPlayer {
    private final RemoteMatch match;
    private final BotRunner runner;
    private final CompletableFuture<Result> finished = new CompletableFuture<>();
    private final AtomicInteger accepted = new AtomicInteger();
    private final AtomicInteger refused = new AtomicInteger();
    private @Nullable MatchView lastConsidered;
    private @Nullable Result result;
    private boolean busy;

    private BotPlayer(RemoteMatch match, Bot bot, Executor executor) {
        this.match = match;
        this.runner = new BotRunner(bot, executor);
    }

    /** Starts playing, and returns at once. The bot runs on a shared pool of daemon threads. */
    public static BotPlayer start(RemoteMatch match, Bot bot) {
        return start(match, bot, BotRunner.SHARED);
    }

    /** Starts playing, with the bot run on this executor, which must not run tasks on the calling thread. */
    public static BotPlayer start(RemoteMatch match, Bot bot, Executor executor) {
        BotPlayer player = new BotPlayer(match, bot, executor);
        match.addListener(player.new DecisionListener());
        match.result().whenComplete(player::ended);
        player.stopIfHalted(match.info());
        player.consider();
        return player;
    }

    /** Completes with the match's result. Fails if the match halts, and whenever {@link RemoteMatch#result} fails. */
    public CompletableFuture<Result> finished() {
        return finished.copy();
    }

    /** How many of the bot's commands the server has accepted. */
    public int accepted() {
        return accepted.get();
    }

    /** How many of the bot's commands the server has refused. */
    public int refused() {
        return refused.get();
    }

    private void consider() {
        MatchView view;
        Result ending;
        synchronized (this) {
            view = match.view();
            ending = result;
            if (busy
                    || (ending == null
                            && (finished.isDone()
                                    || !view.mustAct()
                                    || match.isPaused()
                                    || view.equals(lastConsidered)))) {
                return;
            }
            busy = true;
            lastConsidered = view;
        }
        // finished() waits for the last reply, so that accepted() and refused() are final by then.
        if (ending != null) {
            finished.complete(ending);
            return;
        }
        runner.think(match.situation(view), Optional.empty()).whenComplete((answer, failure) -> {
            if (failure == null) {
                send(answer, view.decision());
            } else {
                finished.completeExceptionally(Callbacks.unwrap(failure));
            }
        });
    }

    private void send(Answer answer, Decision decision) {
        match.answer(answer).whenComplete((view, failure) -> {
            if (failure == null) {
                accepted.incrementAndGet();
                becomeIdle();
            } else if (Callbacks.unwrap(failure) instanceof RefusedException refusal) {
                refused.incrementAndGet();
                recover(refusal, answer, decision);
            } else {
                finished.completeExceptionally(Callbacks.unwrap(failure));
            }
        });
    }

    private void recover(RefusedException refusal, Answer answer, Decision decision) {
        boolean overtaken = refusal.code() == RefusalCode.REFUSAL_CODE_PAUSED
                || refusal.code() == RefusalCode.REFUSAL_CODE_MATCH_OVER
                || (refusal.code() == RefusalCode.REFUSAL_CODE_STALE && answer.getDecisionId() == decision.getId());
        if (overtaken) {
            becomeIdle();
        } else if (answer.equals(Answers.byDefault(decision))) {
            finished.completeExceptionally(refusal);
        } else {
            send(BotFaults.defaultAfter(refusal, answer, decision), decision);
        }
    }

    private void becomeIdle() {
        synchronized (this) {
            busy = false;
        }
        consider();
    }

    private void ended(@Nullable Result ending, @Nullable Throwable failure) {
        if (failure != null) {
            finished.completeExceptionally(Callbacks.unwrap(failure));
            return;
        }
        synchronized (this) {
            result = ending;
        }
        consider();
    }

    private void stopIfHalted(MatchInfo info) {
        if (info.getStatus() == MatchStatus.MATCH_STATUS_HALTED) {
            finished.completeExceptionally(
                    new RefusedException(RefusalCode.REFUSAL_CODE_HALTED, "The match has halted: its rules failed."));
        }
    }

    private final class DecisionListener implements MatchListener {
        @Override
        public void onUpdate(RemoteMatch updated, Update update) {
            consider();
        }

        @Override
        public void onInfo(RemoteMatch updated, MatchInfo info) {
            stopIfHalted(info);
        }
    }
}
