package dev.warptable.sdk.battle;

import dev.warptable.proto.battle.Model;

/** A model with its entity id. */
public record ModelView(int id, Model state) {
    /** Whether the model has wounds left. */
    public boolean isAlive() {
        return state.getWounds() > 0;
    }
}
