package dev.warptable.sdk;

import dev.warptable.proto.Answer;
import java.time.Duration;
import java.util.Optional;

/** A player in code. The same bot plays on a server through {@link BotPlayer} and in a {@link LocalMatch}. */
@FunctionalInterface
public interface Bot {
    /**
     * Answers the pending decision. It is called for one decision of a seat at a time and never on an event loop, so it
     * may block. A bot that plays several matches at once is called from several threads.
     *
     * <p>If it throws, returns null, gives an answer that is refused or has none when the match's clock is about to run
     * out, the cause is logged and the default is played. A bot that is late is also interrupted.
     */
    Answer decide(Situation situation);

    /**
     * Returns a bot that runs this one on another thread, with a time limit on each decision. At the limit this bot is
     * interrupted, and the default is played.
     */
    default Bot within(Duration limit) {
        BotRunner runner = new BotRunner(this, BotRunner.SHARED);
        return situation -> runner.think(situation, Optional.of(limit)).join();
    }
}
