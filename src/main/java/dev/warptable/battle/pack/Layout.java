package dev.warptable.battle.pack;

import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;

/** A ready set of terrain. */
public record Layout(String name, List<Terrain> terrain) {
    public Layout {
        name = PackLimits.name("name", name);
        PackLimits.count("terrain", terrain, 0, 100);
    }
}
