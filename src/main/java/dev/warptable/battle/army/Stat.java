package dev.warptable.battle.army;

/** A model's characteristics. A vehicle's hull points are its {@link #W}. */
public enum Stat {
    M,
    WS,
    BS,
    S,
    T,
    W,
    I,
    A,
    LD,
    CL,
    WP,
    IN,
    SAV,
    INV,
    FRONT,
    SIDE,
    REAR,
    CAPACITY
}
