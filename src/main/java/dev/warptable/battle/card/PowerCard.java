package dev.warptable.battle.card;

import dev.warptable.battle.pack.Power;
import dev.warptable.content.Names;

/** A power with the verb of its options, and their label up to the Focus's name. */
public record PowerCard(Power power, String verb, String label) {
    public static final String VERB_PREFIX = "power/";

    PowerCard(Power power) {
        this(
                power,
                VERB_PREFIX + Names.key(power.name()),
                power.name() + " (" + Names.of(power.kind()) + (power.reaction() ? ", costs " + power.cost() : "")
                        + ") by ");
    }

    public String name() {
        return power.name();
    }
}
