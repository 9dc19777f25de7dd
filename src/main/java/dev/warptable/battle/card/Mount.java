package dev.warptable.battle.card;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.geometry.Hull;
import dev.warptable.content.Names;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Where a vehicle's weapon can point.
 *
 * @param defensive a pintle or a sponson, which is Defensive whatever its strength
 */
public record Mount(Arc arc, Set<Facing> facings, boolean defensive) {
    public enum Arc {
        ALL,
        FACINGS,
        LEFT_HALF,
        RIGHT_HALF,
        CENTRELINE
    }

    /** Reads a trait such as {@code Hull (Front) Mounted}. Sponsons that name no side alternate, by their count so far. */
    static Mount of(Weapon weapon, int sponsons) {
        String key = weapon.ranged().get(0).traits().stream()
                .filter(trait -> trait.endsWith(RangedProfile.MOUNTED))
                .map(Names::key)
                .findFirst()
                .orElse("");
        Set<Facing> facings = Arrays.stream(Facing.values())
                .filter(facing -> key.contains(Names.key(facing.name())))
                .collect(Collectors.toUnmodifiableSet());
        if (key.startsWith("sponson")) {
            boolean left = facings.isEmpty() ? sponsons % 2 == 0 : facings.contains(Facing.LEFT);
            return new Mount(left ? Arc.LEFT_HALF : Arc.RIGHT_HALF, Set.of(), true);
        }
        Arc arc = key.startsWith("centreline")
                ? Arc.CENTRELINE
                : key.startsWith("hull") && !facings.isEmpty() ? Arc.FACINGS : Arc.ALL;
        return new Mount(arc, facings, key.startsWith("pintle"));
    }

    boolean sponson() {
        return arc == Arc.LEFT_HALF || arc == Arc.RIGHT_HALF;
    }

    /** What lies dead ahead is in the arcs of both sponsons. */
    public boolean covers(Hull hull, Base target) {
        return switch (arc) {
            case ALL -> true;
            case FACINGS -> facings.contains(hull.facing(target.centre()));
            case LEFT_HALF -> hull.aside(target.centre()) <= 0 || hull.isAhead(target);
            case RIGHT_HALF -> hull.aside(target.centre()) >= 0 || hull.isAhead(target);
            case CENTRELINE -> hull.isAhead(target);
        };
    }
}
