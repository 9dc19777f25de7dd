package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.NamedEnum;

/** What sort of creature a character is. */
public enum Trait implements NamedEnum {
    /** A natural 10 that wounds it kills it. */
    MINOR,
    DAEMON,
    MACHINE,
    ANIMAL,
    UNTOUCHABLE,
    WARDED,
    IMPLANTS,
    FEARLESS
}
