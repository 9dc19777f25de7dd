package dev.warptable.battle.rules.entry;

/** Whom a clause affects, from the model that has its rule. */
@SuppressWarnings("EnumOrdinal") // The positions never leave memory.
public enum Reach {
    /** The bearer. Where a whole unit is asked about, one bearer speaks for it. */
    MODEL,
    /** Every model of the bearer's unit. */
    UNIT,
    /** Whoever is the second party to an action of the bearer's unit, such as its target or its attacker. */
    OTHER,
    /** Every unit in the bearer's combat, on both sides. */
    COMBAT,
    /** Friendly units, while the bearer is on the table. */
    FRIENDS,
    /** Enemy units, while the bearer is on the table. */
    ENEMIES,
    /** The bearer's army, for the whole battle. */
    ARMY;

    /** The bits of those that go beyond the units of an action. */
    public static final int AURAS = COMBAT.bit() | FRIENDS.bit() | ENEMIES.bit() | ARMY.bit();

    /** Its place in a set of reaches that is held as one number. */
    public int bit() {
        return 1 << ordinal();
    }

    public boolean isAura() {
        return (bit() & AURAS) != 0;
    }
}
