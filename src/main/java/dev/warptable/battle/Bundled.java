package dev.warptable.battle;

import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.pack.Pack;
import dev.warptable.content.Packs;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The missions and packs in the jar, read when first needed. */
final class Bundled {
    static final Pack PACK = read("packs/core.yaml", Pack.class).plus(read("packs/hexes.yaml", Pack.class));

    /** The first is the default. */
    static final Map<String, Mission> MISSIONS = Stream.of("crossroads", "duel")
            .collect(Collectors.toMap(
                    id -> id, id -> read("missions/" + id + ".yaml", Mission.class), (a, b) -> a, LinkedHashMap::new));

    private Bundled() {}

    private static <T> T read(String resource, Class<T> type) {
        return Packs.bundled(Bundled.class, resource, type);
    }
}
