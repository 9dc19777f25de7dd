package dev.warptable.sdk;

import dev.warptable.proto.Answer;
import java.time.Duration;
import java.util.Optional;

/** A player in code. The same bot plays on a server through {@link BotPlayer} and in a {@link LocalMatch}. */
@FunctionalInterface
public interface Bot {
    /**
     * Answers the pending decision. Called for one decision of a seat at a time and never on an event loop, so it may
     * think and block. If it throws, its answer is refused or the match's clock is about to run out, the cause is
     * logged and the default is played. A bot that is late is also interrupted.
     */
    Answer decide(Situation situation);

    /** This bot with a limit on each decision, after which it counts as late. It then thinks on another thread. */
    default Bot within(Duration limit) {
        BotRunner runner = new BotRunner(this, BotRunner.SHARED);
        return situation -> runner.think(situation, Optional.of(limit)).join();
    }
}
