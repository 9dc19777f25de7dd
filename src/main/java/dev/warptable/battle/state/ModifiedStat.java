package dev.warptable.battle.state;

import dev.warptable.proto.table.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A characteristic with the modifiers that apply to it now. */
public record ModifiedStat(int base, List<Modifier> modifiers) {
    public static ModifiedStat plain(int base) {
        return new ModifiedStat(base, List.of());
    }

    public ModifiedStat plus(String source, int amount) {
        if (amount == 0) {
            return this;
        }
        List<Modifier> more = new ArrayList<>(modifiers);
        more.add(Modifier.newBuilder().setSource(source).setAmount(amount).build());
        return new ModifiedStat(base, more);
    }

    ModifiedStat withoutPenalties() {
        return new ModifiedStat(
                base,
                modifiers.stream().filter(modifier -> modifier.getAmount() > 0).toList());
    }

    public int value() {
        return Math.max(0, unbounded());
    }

    public int unbounded() {
        int value = base;
        for (int i = 0; i < modifiers.size(); i++) {
            value += modifiers.get(i).getAmount();
        }
        return value;
    }
}
