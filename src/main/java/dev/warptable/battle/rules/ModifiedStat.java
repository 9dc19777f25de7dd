package dev.warptable.battle.rules;

import dev.warptable.proto.table.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A number with the modifiers that apply to it now.
 *
 * @param unbounded the result, which may be below zero
 */
public record ModifiedStat(int base, int unbounded, List<Modifier> modifiers) {
    private static final ModifiedStat[] SMALL = IntStream.range(0, 16)
            .mapToObj(base -> new ModifiedStat(base, base, List.of()))
            .toArray(ModifiedStat[]::new);

    public static ModifiedStat plain(int base) {
        return base >= 0 && base < SMALL.length ? SMALL[base] : new ModifiedStat(base, base, List.of());
    }

    public ModifiedStat plus(String source, int amount) {
        if (amount == 0) {
            return this;
        }
        List<Modifier> more = new ArrayList<>(modifiers.size() + 1);
        more.addAll(modifiers);
        more.add(Modifier.newBuilder().setSource(source).setAmount(amount).build());
        return new ModifiedStat(base, unbounded + amount, more);
    }

    /** With the modifier that it takes to reach this result. */
    public ModifiedStat setTo(String source, int result) {
        return plus(source, result - unbounded);
    }

    /** With the result held within the bounds, and the modifiers as they were. */
    public ModifiedStat within(int least, int most) {
        return new ModifiedStat(base, Math.max(least, Math.min(most, unbounded)), modifiers);
    }

    ModifiedStat withoutPenalties() {
        ModifiedStat kept = plain(base);
        for (Modifier modifier : modifiers) {
            kept = kept.plus(modifier.getSource(), Math.max(0, modifier.getAmount()));
        }
        return kept;
    }

    public int value() {
        return Math.max(0, unbounded);
    }

    /** The source of the last modifier, which settled the result; empty if there is none. */
    public String lastSource() {
        return modifiers.isEmpty() ? "" : modifiers.get(modifiers.size() - 1).getSource();
    }

    public ModifiedStat plus(List<Modifier> more) {
        ModifiedStat sum = this;
        for (Modifier modifier : more) {
            sum = sum.plus(modifier.getSource(), modifier.getAmount());
        }
        return sum;
    }
}
