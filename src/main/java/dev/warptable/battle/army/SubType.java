package dev.warptable.battle.army;

/** Refinements of a model's type. */
public enum SubType {
    SERGEANT(true),
    COMMAND(true),
    HEAVY(true),
    LIGHT(true),
    SKIRMISH(true),
    ANTIGRAV(true),
    TRANSPORT(true),
    CHAMPION(true),
    SPECIALIST(true),
    UNIQUE(false),
    MALEFIC(false),
    FLYER(false),
    KNIGHT(false),
    TITAN(false),
    RAPID(true),
    STABLE(false),
    SUPER_HEAVY(false);

    private final boolean enforced;

    SubType(boolean enforced) {
        this.enforced = enforced;
    }

    /** Whether play gives this sub-type its effects. */
    public boolean enforced() {
        return enforced;
    }
}
