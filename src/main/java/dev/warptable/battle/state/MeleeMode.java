package dev.warptable.battle.state;

import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.Shift;

/** A melee profile, numbered within its match so that a strike can name it. */
public record MeleeMode(
        int number, MeleeProfile profile, Shift initiative, Shift attacks, Shift strength, SpecialRules rules) {
    public String name() {
        return profile.name();
    }
}
