package dev.warptable.sdk;

import dev.warptable.proto.Clocks;
import java.time.Duration;

/** A match's clocks, and when this client heard them. */
record ToldClocks(Clocks clocks, long atNanos) {
    static ToldClocks now(Clocks clocks) {
        return new ToldClocks(clocks, System.nanoTime());
    }

    boolean isPaused() {
        return clocks.getPauseMillis() > 0;
    }

    /** For the deciding seat, if its clock has run since. */
    Duration timeLeft() {
        long bank = clocks.getReaction() ? 0 : clocks.getBankMillis(clocks.getSeat());
        long elapsed = (System.nanoTime() - atNanos) / 1_000_000;
        return Duration.ofMillis(Math.max(0, clocks.getAllowanceMillis() + bank - elapsed));
    }
}
