package dev.warptable.battle.army.stat;

import dev.warptable.content.Names;
import org.jspecify.annotations.Nullable;

/** A weapon's characteristics, as rules such as Force (X) name them. RS stands for strength in melee too. */
public enum WeaponStat {
    R,
    FP,
    RS,
    AP,
    D,
    IM,
    AM;

    public static @Nullable WeaponStat named(String name) {
        return switch (Names.key(name)) {
            case "r", "range" -> R;
            case "fp", "firepower" -> FP;
            case "rs", "s", "sm", "strength", "rangedstrength", "strengthmodifier" -> RS;
            case "ap", "armourpenetration" -> AP;
            case "d", "damage" -> D;
            case "i", "im", "initiative", "initiativemodifier" -> IM;
            case "a", "am", "attacks", "attacksmodifier" -> AM;
            default -> null;
        };
    }
}
