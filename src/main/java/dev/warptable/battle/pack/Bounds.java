package dev.warptable.battle.pack;

/** The check that a pack's numbers share. */
final class Bounds {
    private Bounds() {}

    static void within(String field, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(field + " must be " + min + " to " + max + ", not " + value);
        }
    }
}
