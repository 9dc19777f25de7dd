package dev.warptable.battle.harm;

import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.proto.battle.StatChange;
import java.util.List;
import java.util.function.Consumer;

/** Notes, for an event, the characteristics that rules have changed. */
public final class StatChanges {
    private StatChanges() {}

    /** Returns the change, or an empty list if nothing modified the characteristic. */
    public static List<StatChange> of(String stat, ModifiedStat value) {
        return value.modifiers().isEmpty()
                ? List.of()
                : List.of(describe(stat, value).build());
    }

    private static StatChange.Builder describe(String stat, ModifiedStat value) {
        return StatChange.newBuilder().setStat(stat).setValue(value.value()).addAllModifiers(value.modifiers());
    }

    /** Counts one more wound that has the change, among those that an event has noted. */
    static void count(
            List<StatChange.Builder> noted, Consumer<StatChange.Builder> add, String stat, ModifiedStat value) {
        for (StatChange.Builder change : noted) {
            if (change.getStat().equals(stat)
                    && change.getValue() == value.value()
                    && change.getModifiersList().equals(value.modifiers())) {
                change.setWounds(change.getWounds() + 1);
                return;
            }
        }
        add.accept(describe(stat, value).setWounds(1));
    }
}
