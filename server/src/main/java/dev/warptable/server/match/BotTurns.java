package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Decision;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.LocalMatch;
import dev.warptable.sdk.Situation;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.records.MatchRecord;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Has the server's bots answer one match's decisions. A bot keeps nothing between them, so it can go on from any
 * stored state. Whatever stops an answer, the match's alarm brings another try.
 */
final class BotTurns {
    private static final Logger LOG = LoggerFactory.getLogger(BotTurns.class);
    /** What a bot is told that it has at most. The search takes a small share, so no army can hold up the pool. */
    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(30);

    private static final Peer NOBODY = new Errand(Runnable::run);

    private final MatchHost host;
    private boolean thinking;

    BotTurns(MatchHost host) {
        this.host = host;
    }

    /** Call it whenever the match comes to rest. The match goes on taking requests while the bot thinks. */
    void consider(Match match) {
        BundledBot bot = thinking ? null : due(match).orElse(null);
        if (bot == null) {
            return;
        }
        thinking = true;
        MatchRecord record = match.record();
        MatchState state = match.state();
        Decision pending = state.decision();
        Duration left = timeLeft(match);
        long paceMillis = Math.min(record.getSeats(pending.getSeat()).getPaceMillis(), left.toMillis() / 10);
        Situation situation = LocalMatch.situation(record.getSetup(), match.workingReferee(), state, Optional.of(left));
        var unused = host.shard
                .onThinker(() -> situation.answerBy(
                        bot.create(ThreadLocalRandom.current().nextLong())))
                .thenCombine(host.shard.after(paceMillis), (answer, paced) -> answer)
                .whenComplete((answer, failure) -> thought(record.getId(), pending, answer));
    }

    private Optional<BundledBot> due(Match match) {
        ChessClock clock = match.clock();
        return (clock != null && clock.isPaused()) || JournalBudget.isFull(host, match)
                ? Optional.empty()
                : BotSeats.deciding(match.record(), match.state().decision());
    }

    private Duration timeLeft(Match match) {
        ChessClock clock = match.clock();
        long millis = clock == null ? Long.MAX_VALUE : Math.max(0, clock.runsOutAt() - host.shard.uptime());
        return Duration.ofMillis(Math.min(millis, LONGEST_THOUGHT.toMillis()));
    }

    private void thought(long id, Decision asked, @Nullable Answer answer) {
        if (answer == null || !host.equals(host.shard.find(id))) {
            thinking = false;
            return;
        }
        Request request = new Request(NOBODY, Player.guest(Ids.NONE, ""), 0, () -> thinking = false);
        host.submit(request, (same, match, its) -> play(match, its, asked, answer));
    }

    private CompletableFuture<?> play(Match match, Request request, Decision asked, Answer answer) {
        if (due(match).isEmpty() || !match.state().decision().equals(asked)) {
            return request.done();
        }
        int seat = asked.getSeat();
        return Playing.decide(
                        host, match, new Commit(host, match).answering(request, seat), seat, Answers.command(answer))
                .thenApply(stored -> true)
                .exceptionallyCompose(failure -> Refusals.cause(failure) instanceof RefusedException refused
                                && refused.refusal().getRetryAfterMillis() == 0
                        ? takeTheDefault(match, asked, refused).thenApply(stored -> true)
                        : CompletableFuture.failedFuture(failure));
    }

    private CompletableFuture<?> takeTheDefault(Match match, Decision asked, RefusedException refused) {
        LOG.warn("A bot in match {} was refused, so it takes the default: {}", match.id(), refused.getMessage());
        thinking = false;
        return Playing.decide(
                host, match, new Commit(host, match), asked.getSeat(), Answers.command(Answers.byDefault(asked)));
    }
}
