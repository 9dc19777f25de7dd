package dev.warptable.d100;

import dev.warptable.content.Packs;
import dev.warptable.d100.pack.CharacterFile;
import dev.warptable.d100.pack.CorePack;
import dev.warptable.d100.pack.EncounterFile;
import dev.warptable.d100.pack.Library;
import dev.warptable.encounter.setup.Seats;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The content that ships with the ruleset, read once. */
final class Bundle {
    static final CorePack CORE = CorePack.bundled();
    static final Library LIBRARY = new Library(CORE, List.of(), List.of(), List.of());
    static final Map<String, EncounterFile> ENCOUNTERS =
            read("encounters", EncounterFile.class, "drowned-chapel", "empty-room");
    static final Map<String, CharacterFile> CHARACTERS =
            read("characters", CharacterFile.class, "vessa", "brandt", "wick", "oriel", "tamsin", "kord");

    private Bundle() {}

    private static <T> Map<String, T> read(String folder, Class<T> type, String... ids) {
        Map<String, T> byId = new LinkedHashMap<>();
        for (String id : ids) {
            byId.put(id, Packs.bundled(Bundle.class, folder + "/" + id + ".yaml", type));
        }
        return byId;
    }

    static <T> T named(String what, String id, Map<String, T> byId) {
        return Seats.pick(what, id, List.copyOf(byId.entrySet()), Map.Entry::getKey)
                .getValue();
    }

    /** The bundled item at this place, going round again when there are too few. */
    static <T> T at(int index, Map<String, T> byId) {
        return List.copyOf(byId.values()).get(index % byId.size());
    }
}
