package dev.warptable.d100.pack;

import dev.warptable.d100.check.Worded;

public enum DamageType implements Worded {
    ENERGY,
    EXPLOSIVE,
    IMPACT,
    RENDING
}
