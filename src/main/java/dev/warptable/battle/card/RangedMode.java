package dev.warptable.battle.card;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;

/** A ranged profile, numbered within its match so that a fire group can name it. */
public record RangedMode(
        int number, RangedProfile profile, SpecialRules rules, boolean psychic, boolean assault, boolean hellstorm) {
    /** Whether firing it is a decision in itself: it can run out or hit friends, or has a Shot Selector. */
    public boolean needsThought() {
        return rules.has(Rule.LIMITED)
                || rules.has(Rule.OVERLOAD)
                || rules.has(Rule.BLAST)
                || rules.has(Rule.SHOT_SELECTOR);
    }

    public String name() {
        return profile.name();
    }
}
