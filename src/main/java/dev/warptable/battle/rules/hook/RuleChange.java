package dev.warptable.battle.rules.hook;

/** The ways in which a special rule changes which rules are in force. */
@SuppressWarnings("EnumOrdinal") // The positions never leave memory.
public enum RuleChange implements Hook {
    GAIN,
    IGNORE,
    /** Changes another rule's X. */
    ADJUST,
    /** Lets the attacker choose a rule for a shooting attack. */
    CHOOSE;

    static final int FIRST = Step.FIRST + Step.values().length;
    static final int END = FIRST + values().length;

    @Override
    public int index() {
        return FIRST + ordinal();
    }
}
