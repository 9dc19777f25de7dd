package dev.warptable.battle.state;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;

/** A ranged profile, numbered within its match so that a fire group can name it. */
public record WeaponMode(int number, RangedProfile profile, SpecialRules rules, boolean psychic, boolean assault) {
    /** Whether a player might prefer not to fire it: it can run out, or hit friends. */
    public boolean risky() {
        return rules.has(Rule.LIMITED) || rules.has(Rule.OVERLOAD) || rules.has(Rule.BLAST);
    }

    public String name() {
        return profile.name();
    }
}
