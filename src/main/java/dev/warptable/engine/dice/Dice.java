package dev.warptable.engine.dice;

/** A source of die faces. Rules take one as an input and have no other randomness. */
@FunctionalInterface
public interface Dice {
    /** A face from 1 to {@code sides}. */
    int roll(int sides);
}
