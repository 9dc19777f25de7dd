package dev.warptable.battle.army;

import dev.warptable.content.ContentException;
import dev.warptable.content.Packs;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The armies that come with the game, each read when it is first asked for. */
public final class BundledArmies {
    /** The army of both sides in the duel mission. */
    public static final String DUELLISTS = "duellists";

    private static final List<String> IDS =
            List.of("lantern-guard", "cinder-host", "hollow-choir", DUELLISTS, "dawn-patrol", "stray-choir");
    private static final Map<String, Army> READ = new ConcurrentHashMap<>();

    private BundledArmies() {}

    /** The armies for a full battle, then {@link #DUELLISTS} and the other small ones. */
    public static List<String> ids() {
        return IDS;
    }

    /** Throws a {@link ContentException} that lists the ids if there is no such army. */
    public static Army get(String id) {
        if (!IDS.contains(id)) {
            throw new ContentException(
                    id, "there is no such bundled army (choose from " + String.join(", ", IDS) + ")");
        }
        return READ.computeIfAbsent(
                id,
                key -> Packs.bundled(BundledArmies.class, "/dev/warptable/battle/armies/" + key + ".yaml", Army.class));
    }
}
