package dev.warptable.d20.pack;

import dev.warptable.encounter.setup.NamedEnum;

/** What a condition does beyond its bonuses. */
public enum ConditionFlag implements NamedEnum {
    NO_ACTIONS,
    /** Out of the fight: it does not count as standing. */
    DOWN,
    HELPLESS,
    NO_DEXTERITY,
    NO_OPPORTUNITIES,
    ONE_ACTION,
    EXTRA_ATTACK,
    HALF_SPEED,
    NO_RUNNING,
    NO_MOVING,
    NO_SPEECH,
    NO_GESTURES,
    NO_MATERIALS,
    GRAPPLING,
    BLIND,
    DEAF,
    UNSEEN,
    DROPS_ITEMS,
    /** Damage, or a neighbour's standard action, ends it. */
    WAKES,
    ENDS_ON_ATTACK,
    /** It goes into an exported file. */
    LASTING
}
