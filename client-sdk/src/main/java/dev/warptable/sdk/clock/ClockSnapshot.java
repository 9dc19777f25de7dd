package dev.warptable.sdk.clock;

import dev.warptable.proto.Clocks;
import java.time.Duration;

/** A match's clocks, and when this client heard them. */
public record ClockSnapshot(Clocks clocks, long atNanos) {
    public static ClockSnapshot now(Clocks clocks) {
        return new ClockSnapshot(clocks, System.nanoTime());
    }

    public boolean isPaused() {
        return clocks.getPauseMillis() > 0;
    }

    /** For the deciding seat, if its clock has run since. */
    public Duration timeLeft() {
        long bank = clocks.getReaction() ? 0 : clocks.getBankMillis(clocks.getSeat());
        long elapsed = (System.nanoTime() - atNanos) / 1_000_000;
        return Duration.ofMillis(Math.max(0, clocks.getAllowanceMillis() + bank - elapsed));
    }
}
