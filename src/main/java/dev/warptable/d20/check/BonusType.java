package dev.warptable.d20.check;

import dev.warptable.encounter.setup.NamedEnum;

/** How a bonus or a penalty is granted. */
public enum BonusType implements NamedEnum {
    UNNAMED,
    ALCHEMICAL,
    ARMOUR,
    CIRCUMSTANCE,
    COMPETENCE,
    DEFLECTION,
    DODGE,
    ENHANCEMENT,
    INSIGHT,
    LUCK,
    MORALE,
    NATURAL,
    PROFANE,
    RACIAL,
    RESISTANCE,
    SACRED,
    SHIELD,
    SIZE;

    /**
     * Returns the type that a stored bonus names. A game master's situational modifier has none, and is a circumstance.
     */
    public static BonusType stored(String words) {
        return words.isEmpty() ? CIRCUMSTANCE : NamedEnum.of(BonusType.class, words);
    }
}
