package dev.warptable.battle.pack;

import dev.warptable.battle.pack.limits.PackLimits;

/** The face that hits in melee, by how the attacker's Weapon Skill compares with the defender's. */
public record MeleeTable(int twice, int higher, int equal, int lower, int half) {
    public MeleeTable {
        PackLimits.within("twice", twice, 2, 6);
        PackLimits.within("higher", higher, 2, 6);
        PackLimits.within("equal", equal, 2, 6);
        PackLimits.within("lower", lower, 2, 6);
        PackLimits.within("half", half, 2, 6);
    }

    public int target(int attacker, int defender) {
        if (attacker >= 2 * defender) {
            return twice;
        } else if (defender >= 2 * attacker) {
            return half;
        }
        return attacker > defender ? higher : attacker == defender ? equal : lower;
    }
}
