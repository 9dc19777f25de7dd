package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.NamedEnum;

/** What a condition or a situational modifier can change, besides the tests of one {@link Ability}. */
public enum ModifierTarget implements NamedEnum {
    ALL_TESTS,
    FOCUS_POWER,
    ATTACKS,
    EVASION,
    MELEE_AGAINST,
    SHOTS_AGAINST,
    PHENOMENA,
    ARMOUR,
    COVER,
    FEAR,
    AGILITY_VALUE,
    UNNATURAL_STRENGTH,
    UNNATURAL_TOUGHNESS
}
