package dev.warptable.battle.army;

/** What kind of thing a model is. Each model has exactly one. */
public enum ModelType {
    INFANTRY,
    PARAGON,
    CAVALRY,
    WALKER,
    AUTOMATA,
    VEHICLE;

    /** The type of a model that states none. */
    public static ModelType usualFor(Profile profile) {
        return profile.hasArmour() ? VEHICLE : INFANTRY;
    }
}
