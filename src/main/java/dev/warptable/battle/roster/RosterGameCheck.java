package dev.warptable.battle.roster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.content.Names;

/** Tells rosters of the game that {@code battle} plays from all others. */
final class RosterGameCheck {
    /** The system's name has changed before; its id has not. */
    private static final String ID = "sys-9fe4-1dc3-b7c2-73cf";

    private static final String SUPPORTED = "only Horus Heresy 3rd edition rosters can be played";

    private RosterGameCheck() {}

    static void check(JsonNode roster) {
        if (RosterEntry.text(roster, "gameSystemId").equalsIgnoreCase(ID)) {
            return;
        }
        String name = RosterEntry.text(roster, "gameSystemName");
        if (name.isEmpty()) {
            throw new RosterException("this roster does not name its game; " + SUPPORTED);
        }
        String key = Names.key(name);
        String other = key.contains("heresy") || key.contains("30000") ? "another edition" : "another game";
        throw new RosterException("this roster is for " + other + ", '" + name + "'; " + SUPPORTED);
    }

    static RosterException notARoster() {
        return new RosterException("this is not a roster: export the army list itself as .rosz, .ros or JSON");
    }
}
