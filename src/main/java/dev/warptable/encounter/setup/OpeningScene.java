package dev.warptable.encounter.setup;

import dev.warptable.encounter.state.Labels;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How an encounter opens.
 *
 * @param exploring whether it opens outside initiative
 */
public record OpeningScene(String title, String introduction, boolean exploring, MapPlan map, List<NpcPlacement> cast) {
    private static final int MAX_CAST = 200;

    public OpeningScene {
        title = Labels.name(title);
        introduction = Labels.prose(introduction);
        if (cast.size() > MAX_CAST) {
            throw new IllegalArgumentException("the cast may have " + MAX_CAST + " characters, not " + cast.size());
        }
        for (NpcPlacement npc : cast) {
            map.requireInside(npc.at());
            Stream.of(npc.name(), npc.side()).filter(Objects::nonNull).forEach(Labels::name);
        }
    }
}
