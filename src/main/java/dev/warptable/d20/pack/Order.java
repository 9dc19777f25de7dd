package dev.warptable.d20.pack;

import dev.warptable.encounter.setup.Worded;

/** What a mental control can demand. */
public enum Order implements Worded {
    APPROACH,
    DROP,
    FALL,
    FLEE,
    HALT,
    ATTACK
}
