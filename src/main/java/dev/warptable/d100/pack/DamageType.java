package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.Worded;

public enum DamageType implements Worded {
    ENERGY,
    EXPLOSIVE,
    IMPACT,
    RENDING
}
