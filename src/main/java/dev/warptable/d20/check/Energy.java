package dev.warptable.d20.check;

import dev.warptable.encounter.setup.NamedEnum;

/** What damage can be made of, apart from weapons and force. */
public enum Energy implements NamedEnum {
    ACID,
    COLD,
    ELECTRICITY,
    FIRE,
    SONIC;

    public Stat resistance() {
        return Stat.valueOf(name() + "_RESISTANCE");
    }
}
