package dev.warptable.battle.rules.entry;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.pack.limits.PackLimits;
import org.jspecify.annotations.Nullable;

/**
 * Which units may make a reaction, where it is not the one that the window concerns.
 *
 * @param friend what the unit that the window concerns must be
 * @param within the most inches to that unit, or 0 for any distance
 */
public record Reactor(Who who, @Nullable UnitFilter friend, int within) {
    /** The units that are asked. */
    public enum Who {
        ANY,
        /** Any but the unit that the window concerns. */
        ANOTHER,
        RESERVES
    }

    public Reactor {
        PackLimits.within("within", within, 0, ArmyLimits.RANGE);
    }
}
