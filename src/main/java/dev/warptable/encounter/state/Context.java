package dev.warptable.encounter.state;

import dev.warptable.engine.flow.Flow;

/** The context of one command, which a ruleset's stages and the shared encounter stages both work on. */
public interface Context<C> {
    Encounter encounter();

    Flow<C> flow();
}
