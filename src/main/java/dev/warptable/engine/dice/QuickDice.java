package dev.warptable.engine.dice;

/** Fast dice for look-ahead and estimates, from SplitMix64. They keep no secret, so no hosted match rolls them. */
public final class QuickDice implements DiceStream {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long origin;
    private int position;

    public QuickDice(long seed) {
        origin = mix(seed);
    }

    @Override
    public int roll(int sides) {
        long word = mix(origin + GAMMA * ++position) >>> Integer.SIZE;
        return 1 + (int) ((word * sides) >>> Integer.SIZE);
    }

    private static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    @Override
    public int position() {
        return position;
    }

    @Override
    public void seek(int position) {
        this.position = position;
    }
}
