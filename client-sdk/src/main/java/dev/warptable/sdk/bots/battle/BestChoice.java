package dev.warptable.sdk.bots.battle;

import org.jspecify.annotations.Nullable;

/** Keeps the choice with the highest score, if any beats the starting bar. The earliest wins a tie. */
final class BestChoice<T> {
    private double score;
    private @Nullable T choice;

    BestChoice(double bar) {
        score = bar;
    }

    void consider(T candidate, double its) {
        if (its > score) {
            score = its;
            choice = candidate;
        }
    }

    @Nullable
    T choice() {
        return choice;
    }
}
