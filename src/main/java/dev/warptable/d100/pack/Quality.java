package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.NamedEnum;

/** What a weapon or a power's hit does besides damage. The routine of the same name, if any, follows a hit. */
public enum Quality implements NamedEnum {
    TEARING,
    MELTA,
    FLAME,
    CONCUSSIVE,
    SNARE
}
