package dev.warptable.d100.check;

import dev.warptable.encounter.setup.NamedEnum;

/** How far a psyker can push, and what it adds to Psychic Phenomena. */
public enum PsykerClass implements NamedEnum {
    BOUND(2, 0, 0),
    UNBOUND(4, 10, 5),
    DAEMONIC(3, 10, 10);

    private final int pushLimit;
    private final int unpushed;
    private final int perPointPushed;

    PsykerClass(int pushLimit, int unpushed, int perPointPushed) {
        this.pushLimit = pushLimit;
        this.unpushed = unpushed;
        this.perPointPushed = perPointPushed;
    }

    public int pushLimit() {
        return pushLimit;
    }

    int phenomenaModifier(int push) {
        return push == 0 ? unpushed : push * perPointPushed;
    }
}
