package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.Worded;

/** A turn has room for one action of each. */
public enum Subtype implements Worded {
    ATTACK,
    CONCENTRATION
}
