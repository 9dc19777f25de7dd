package dev.warptable.engine.dice;

/** A source of die faces. Rules take one as an input and have no other randomness. */
@FunctionalInterface
public interface Dice {
    /** A face from 1 to {@code sides}. */
    int roll(int sides);

    /** Rolls a die that not everyone sees. Dice that keep no secrets need not tell it apart from {@link #roll}. */
    default int rollHidden(int sides) {
        return roll(sides);
    }
}
