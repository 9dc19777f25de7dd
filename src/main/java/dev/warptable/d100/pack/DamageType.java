package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.NamedEnum;

public enum DamageType implements NamedEnum {
    ENERGY,
    EXPLOSIVE,
    IMPACT,
    RENDING
}
