package dev.warptable.encounter.state;

import dev.warptable.engine.flow.Flow;

/** What a ruleset's stages work on. The layer's own stages work on the same object. */
public interface Context<C> {
    Encounter encounter();

    Flow<C> flow();
}
