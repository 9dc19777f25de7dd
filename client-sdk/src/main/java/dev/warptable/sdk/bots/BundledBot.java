package dev.warptable.sdk.bots;

import dev.warptable.engine.RandomAnswers;
import dev.warptable.sdk.Bot;
import java.util.SplittableRandom;

/** The bots that come with the SDK. They ask no queries and never block. */
public enum BundledBot {
    /** Takes any option of any ruleset, with any arguments, at random. */
    RANDOM,
    /** In a battle, uses every power, reaction and shot, and heads for objectives. Elsewhere it plays at random. */
    EAGER;

    /** A bot for one seat. The same seed and situations give the same answers. */
    public Bot create(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return switch (this) {
            case RANDOM -> situation -> RandomAnswers.to(situation.decision(), random);
            case EAGER -> new EagerBot(random);
        };
    }
}
