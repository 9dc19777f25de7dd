package dev.warptable.battle.state;

import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One action of a reaction, about to be carried out by one unit. */
public interface Performance {
    /** Why it would do nothing, or null. The other methods are called only if it is null. */
    default @Nullable String whyNot() {
        return null;
    }

    /** Adds the options of any choice that it leaves. */
    default void ask(Offers offers) {}

    /** Carries it out, and returns the effects that follow. The choice is null if there was nothing to ask. */
    List<Effect> perform(@Nullable Choice choice);
}
