package dev.warptable.d20.pack;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number that grows with the psychic level: the base, and {@code by} more for {@code every} so many levels. */
public record Scaled(
        int base,
        int every,
        @Nullable Integer by,
        int after,
        @Nullable Integer max) {
    public Scaled {
        SheetValue.require("base", base, -100, 100_000);
        SheetValue.require("every", every, 0, 100);
        SheetValue.require("by", Objects.requireNonNullElse(by, 1), 0, 100_000);
        SheetValue.require("after", after, -100, 100);
        SheetValue.require("max", Objects.requireNonNullElse(max, 0), 0, 100_000);
    }

    public int at(int level) {
        int value = base + (every == 0 ? 0 : Objects.requireNonNullElse(by, 1) * (Math.max(0, level - after) / every));
        return max == null ? value : Math.min(max, value);
    }
}
