package dev.warptable.battle.rules;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;

/** Starts a fight under a pack that has only rules. */
final class Entries {
    private Entries() {}

    /** The pack's one rule is named Knack. */
    static Fight knack(String clauses, Squad... squads) {
        return rules("{name: Knack, effects: [" + clauses + "]}", squads);
    }

    static Fight rules(String entries, Squad... squads) {
        return Scene.scene(squads).pack("rules: [" + entries + "]").start();
    }
}
