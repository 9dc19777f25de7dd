package dev.warptable.battle.shooting;

import dev.warptable.battle.state.Rolls;

/** What a die must show to hit, by Ballistic Skill. */
public final class HitTable {
    /** At this skill a normal shot needs no roll. */
    static final int UNERRING = 10;

    private static final int[] SNAP_SHOTS = {Rolls.NEVER, Rolls.NEVER, 6, 6, 5, 5, 4, 4, 3, 3, 2};

    private HitTable() {}

    public static int target(int skill, boolean snapShots) {
        return snapShots ? SNAP_SHOTS[Math.min(skill, UNERRING)] : Math.max(2, 7 - skill);
    }

    /** The face from which skill alone makes a hit critical. */
    static int critical(int skill, boolean snapShots) {
        return snapShots || skill < 6 ? Rolls.NEVER : Math.max(2, 12 - skill);
    }
}
