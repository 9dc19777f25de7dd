package dev.warptable.battle.pack;

import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.limits.PackLimits;

/** One piece of scenery. */
public record Terrain(String name, Kind kind, Shape outline) {
    public Terrain {
        name = PackLimits.name("name", name);
    }

    public enum Kind {
        LIGHT_COVER(6),
        MEDIUM_COVER(5),
        HEAVY_COVER(4),
        DANGEROUS(0),
        IMPASSABLE(0),
        /** Impassable, and blocks sight. */
        SOLID(0);

        private final int cover;

        Kind(int cover) {
            this.cover = cover;
        }

        /** The cover save of a model inside it, or 0. */
        public int cover() {
            return cover;
        }

        /** Whether it is impassable or solid. Any other kind of terrain is difficult. */
        public boolean impassable() {
            return this == IMPASSABLE || this == SOLID;
        }
    }
}
