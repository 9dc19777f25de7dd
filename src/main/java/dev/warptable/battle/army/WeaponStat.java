package dev.warptable.battle.army;

import dev.warptable.content.Names;
import org.jspecify.annotations.Nullable;

/** A weapon's characteristics, as rules such as Force (X) name them. */
public enum WeaponStat {
    R,
    FP,
    RS,
    AP,
    D;

    static @Nullable WeaponStat named(String name) {
        return switch (Names.key(name)) {
            case "r", "range" -> R;
            case "fp", "firepower" -> FP;
            case "rs", "s", "strength", "rangedstrength" -> RS;
            case "ap", "armourpenetration" -> AP;
            case "d", "damage" -> D;
            default -> null;
        };
    }
}
