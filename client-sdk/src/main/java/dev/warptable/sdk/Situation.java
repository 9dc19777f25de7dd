package dev.warptable.sdk;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Setup;
import java.time.Duration;
import java.util.Optional;

/** What a {@link Bot} has to go on for one decision: only what its seat may know. */
public interface Situation {
    /** The ruleset, scenario and settings. */
    Setup setup();

    /** The match as the bot's seat sees it. */
    MatchView view();

    /** The decision to answer. */
    default Decision decision() {
        return view().decision();
    }

    /** How long there is until the default is played. Empty in an untimed match. */
    Optional<Duration> timeLeft();

    /**
     * Puts a read-only question to the rules, and waits for the report.
     *
     * @throws RefusedException for an unknown kind or subject
     */
    Report ask(Query query);

    /** The bot's answer or, if it throws, the default and a line in the log. */
    default Answer answerBy(Bot bot) {
        return BotFaults.decideOrDefault(bot, this);
    }
}
