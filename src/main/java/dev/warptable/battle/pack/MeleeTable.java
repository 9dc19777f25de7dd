package dev.warptable.battle.pack;

import java.util.stream.IntStream;

/** The face that hits in melee, by how the attacker's Weapon Skill compares with the defender's. */
public record MeleeTable(int twice, int higher, int equal, int lower, int half) {
    public MeleeTable {
        IntStream.of(twice, higher, equal, lower, half).forEach(face -> Bounds.within("a melee hit roll", face, 2, 6));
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
