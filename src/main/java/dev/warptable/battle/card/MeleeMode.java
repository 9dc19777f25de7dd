package dev.warptable.battle.card;

import dev.warptable.battle.army.MeleeModifier;
import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.rules.bound.SpecialRules;

/** A melee profile, numbered within its match so that a strike can name it. */
public record MeleeMode(
        int number,
        MeleeProfile profile,
        MeleeModifier initiative,
        MeleeModifier attacks,
        MeleeModifier strength,
        SpecialRules rules,
        boolean psychic)
        implements WeaponMode {}
