package dev.warptable.sdk;

import java.time.Duration;

/** When a decision's time is up, on this process's clock. */
record Deadline(long nanos) {
    static Deadline after(Duration left) {
        return new Deadline(System.nanoTime() + left.toNanos());
    }

    Duration left() {
        return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
    }
}
