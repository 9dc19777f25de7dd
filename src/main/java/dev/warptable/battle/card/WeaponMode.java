package dev.warptable.battle.card;

import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.rules.bound.SpecialRules;

/** A weapon's profile, numbered within its match, with the rules that it is printed with. */
public sealed interface WeaponMode permits RangedMode, MeleeMode {
    int number();

    WeaponProfile profile();

    SpecialRules rules();

    boolean psychic();

    default String name() {
        return profile().name();
    }
}
