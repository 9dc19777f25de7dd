package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.Worded;

/** How long an action takes. */
public enum Cost implements Worded {
    FREE(0),
    HALF(1),
    FULL(2),
    REACTION(0);

    private final int halves;

    Cost(int halves) {
        this.halves = halves;
    }

    public int halves() {
        return halves;
    }
}
