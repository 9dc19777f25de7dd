package dev.warptable.battle.pack;

import java.util.List;

/** A ready set of terrain. */
public record Layout(String name, List<Terrain> terrain) {
    public Layout {
        Bounds.within("the number of terrain pieces", terrain.size(), 0, 100);
    }
}
