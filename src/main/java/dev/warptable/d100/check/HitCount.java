package dev.warptable.d100.check;

/** How degrees of success turn into hits. */
public enum HitCount {
    SINGLE,
    BURST,
    STREAM;

    public int hits(int successes, int most) {
        if (successes == 0) {
            return 0;
        }
        return switch (this) {
            case SINGLE -> 1;
            case BURST -> Math.min(most, 1 + (successes - 1) / 2);
            case STREAM -> Math.min(most, successes);
        };
    }
}
