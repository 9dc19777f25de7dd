package dev.warptable.d20.pack;

import dev.warptable.encounter.setup.NamedEnum;

/** What a mental control can demand. */
public enum Order implements NamedEnum {
    APPROACH,
    DROP,
    FALL,
    FLEE,
    HALT,
    ATTACK
}
