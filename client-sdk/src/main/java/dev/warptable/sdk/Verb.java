package dev.warptable.sdk;

import java.util.Locale;

/** A kind of option. Each ruleset has an enum of them, such as {@code BattleVerb}. */
public interface Verb {
    /** The constant's name, such as {@code RETURN_FIRE}. */
    String name();

    /** The word that begins the ids of options of this kind, such as "return-fire". */
    default String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
