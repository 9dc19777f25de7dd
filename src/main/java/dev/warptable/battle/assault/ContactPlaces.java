package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Ring;
import dev.warptable.battle.movement.PathConstraints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;

/** The places round enemies at which a model would be in base contact, and has room as far as other units go. */
final class ContactPlaces {
    /** Of a stretch with room, a close search keeps the ends and one place in this many. */
    private static final int THINNING = 6;

    private record Pair(Base enemy, int radius) {}

    private final PathConstraints constraints;
    private final Map<Pair, List<Coordinate>> few = new HashMap<>();
    private final Map<Pair, List<Coordinate>> every = new HashMap<>();

    ContactPlaces(PathConstraints constraints) {
        this.constraints = constraints;
    }

    /** The place on that side of the enemy, whether or not it has room. */
    static Coordinate facing(ModelCard model, Base enemy, Coordinate side) {
        return Ring.facing(enemy, model.radius(), side);
    }

    List<Coordinate> few(ModelCard model, Base enemy) {
        return few.computeIfAbsent(new Pair(enemy, model.radius()), first -> {
            List<Coordinate> ring = Ring.sparse(enemy, model.radius());
            ring.removeIf(place -> !constraints.mayEndAt(model, place));
            return ring;
        });
    }

    /** Searches closely, and returns places in every stretch that has room. */
    List<Coordinate> every(ModelCard model, Base enemy) {
        return every.computeIfAbsent(new Pair(enemy, model.radius()), first -> {
            List<Coordinate> ring = Ring.close(enemy, model.radius());
            int count = ring.size();
            boolean[] free = new boolean[count];
            for (int i = 0; i < count; i++) {
                free[i] = constraints.mayEndAt(model, ring.get(i));
            }
            List<Coordinate> places = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                if (free[i] && (i % THINNING == 0 || !free[(i + 1) % count] || !free[(i + count - 1) % count])) {
                    places.add(ring.get(i));
                }
            }
            return places;
        });
    }
}
