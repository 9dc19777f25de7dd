package dev.warptable.sdk.clock;

import java.time.Duration;

/** When a decision's time is up, on this process's clock. */
public record Deadline(long nanos) {
    public static Deadline after(Duration left) {
        return new Deadline(System.nanoTime() + left.toNanos());
    }

    public Duration left() {
        return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
    }
}
