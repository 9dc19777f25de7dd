package dev.warptable.sdk.clock;

import dev.warptable.proto.Clocks;
import java.time.Duration;

/** A match's clocks as the server sent them, and the {@link System#nanoTime} at which they arrived. */
public record ClockSnapshot(Clocks clocks, long atNanos) {
    public static ClockSnapshot now(Clocks clocks) {
        return new ClockSnapshot(clocks, System.nanoTime());
    }

    public boolean isPaused() {
        return clocks.getPauseMillis() > 0;
    }

    /** The deciding seat's time left now, assuming that its clock has run since the snapshot. */
    public Duration timeLeft() {
        long bank = clocks.getReaction() ? 0 : clocks.getBankMillis(clocks.getSeat());
        long elapsed = (System.nanoTime() - atNanos) / 1_000_000;
        return Duration.ofMillis(Math.max(0, clocks.getAllowanceMillis() + bank - elapsed));
    }
}
