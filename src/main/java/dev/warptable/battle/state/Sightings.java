package dev.warptable.battle.state;

import dev.warptable.battle.geometry.Base;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what one unit's models were found to see of another, since the Shooting phase asks again after each attack.
 * A finding holds only while those units and every hull stand as they did, so one of these serves all matches on the
 * same terrain. Safe for any number of threads.
 */
public final class Sightings {
    private static final int SLOTS = 1 << 10;

    // Threads may overwrite each other's entries, and the array, at no cost but work done again.
    private @Nullable Between @Nullable [] slots;
    private volatile List<Base> lastHulls = List.of();

    /** The findings for one pair of units. Each model is known by its place among its unit's models on the table. */
    public static final class Between {
        public static final int UNKNOWN = -2;
        public static final int NONE = -1;

        private final List<Base> viewers;
        private final List<Base> targets;
        private final List<Base> hulls;
        private final int[] nearest;

        private Between(List<Base> viewers, List<Base> targets, List<Base> hulls) {
            this.viewers = viewers;
            this.targets = targets;
            this.hulls = hulls;
            this.nearest = new int[viewers.size()];
        }

        /** The nearest target that the viewer sees, {@link #NONE} or {@link #UNKNOWN}. */
        public int nearestSeen(int viewer) {
            return nearest[viewer] + UNKNOWN;
        }

        public void note(int viewer, int nearestSeen) {
            nearest[viewer] = nearestSeen - UNKNOWN;
        }
    }

    /** Returns an equal list for {@link #between}, which is the same object for as long as no hull moves. */
    public List<Base> intern(List<Base> hulls) {
        List<Base> last = lastHulls;
        if (!last.equals(hulls)) {
            lastHulls = hulls;
            return hulls;
        }
        return last;
    }

    /** The number tells one pair of units from the others. The lists must not change afterwards. */
    public Between between(int pair, List<Base> viewers, List<Base> targets, List<Base> hulls) {
        @Nullable Between[] all = slots;
        if (all == null) {
            all = new Between[SLOTS];
            slots = all;
        }
        int slot = pair & (SLOTS - 1);
        Between known = all[slot];
        if (known == null
                || !known.hulls.equals(hulls)
                || !known.targets.equals(targets)
                || !known.viewers.equals(viewers)) {
            known = new Between(viewers, targets, hulls);
            all[slot] = known;
        }
        return known;
    }
}
