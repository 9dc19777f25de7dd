package dev.warptable.battle.card;

import dev.warptable.battle.pack.Power;
import dev.warptable.battle.pack.ReactionAction;
import dev.warptable.content.Names;

/** A power or a reaction, with the verb of its options and their label up to the name of who uses it. */
public record PowerCard(Power power, String verb, String label) {
    public static final String VERB_PREFIX = "power/";

    static PowerCard of(Power power) {
        ReactionAction action = power.action();
        String key = Names.key(power.name());
        if (action != null) {
            return new PowerCard(
                    power,
                    Names.same(action.verb(), key) ? action.verb() : action.verb() + "/" + key,
                    power.name() + " with ");
        }
        return new PowerCard(
                power,
                VERB_PREFIX + key,
                power.name() + " (" + Names.of(power.kind()) + (power.reaction() ? ", costs " + power.cost() : "")
                        + ") by ");
    }

    public String name() {
        return power.name();
    }
}
