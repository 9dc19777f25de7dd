package dev.warptable.battle.state;

import dev.warptable.proto.table.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A characteristic with the modifiers that apply to it now. */
public record Rating(int base, List<Modifier> modifiers) {
    public static Rating plain(int base) {
        return new Rating(base, List.of());
    }

    public Rating plus(String source, int amount) {
        if (amount == 0) {
            return this;
        }
        List<Modifier> more = new ArrayList<>(modifiers);
        more.add(Modifier.newBuilder().setSource(source).setAmount(amount).build());
        return new Rating(base, more);
    }

    Rating withoutPenalties() {
        return new Rating(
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
