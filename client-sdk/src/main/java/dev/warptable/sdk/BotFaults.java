package dev.warptable.sdk;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Decision;
import java.time.Duration;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs a bot's exception, late answer or refused answer, and returns the default answer to play in its place. */
final class BotFaults {
    private static final Logger LOG = LoggerFactory.getLogger(Bot.class);

    private BotFaults() {}

    static Answer decideOrDefault(Bot bot, Situation situation) {
        try {
            return Objects.requireNonNull(bot.decide(situation), "The bot returned null.");
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
            Decision decision = situation.decision();
            LOG.warn(
                    "The bot at seat {} failed on decision {} ({}), so it takes the default.",
                    decision.getSeat(),
                    decision.getId(),
                    decision.getKind(),
                    fault);
            return Answers.byDefault(decision);
        }
    }

    static Answer defaultAfter(Duration allowed, Decision decision) {
        LOG.warn(
                "The bot at seat {} had no answer to decision {} ({}) after {} ms, so it takes the default.",
                decision.getSeat(),
                decision.getId(),
                decision.getKind(),
                allowed.toMillis());
        return Answers.byDefault(decision);
    }

    static Answer defaultAfter(RefusedException refused, Answer answer, Decision decision) {
        LOG.warn(
                "The bot at seat {} was refused \"{}\" on decision {} ({}), so it takes the default: {}",
                decision.getSeat(),
                answer.getOption(),
                decision.getId(),
                decision.getKind(),
                refused.getMessage());
        return Answers.byDefault(decision);
    }
}
