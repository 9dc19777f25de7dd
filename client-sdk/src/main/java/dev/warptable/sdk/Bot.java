package dev.warptable.sdk;

import dev.warptable.proto.Answer;

/** A player in code. The same bot plays on a server through {@link BotPlayer} and in a {@link LocalMatch}. */
@FunctionalInterface
public interface Bot {
    /**
     * Answers the pending decision. Called for one decision of a seat at a time and never on an event loop, so it may
     * think and block. If it throws, or its answer is refused, the cause is logged and the default is played.
     */
    Answer decide(Situation situation);
}
