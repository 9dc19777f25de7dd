package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.movement.PathConstraints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** The places round enemies at which a model would be in base contact, and has room as far as other units go. */
final class ContactPlaces {
    private static final int BEARINGS = 512;
    private static final List<Coordinate> DIRECTIONS = IntStream.range(0, BEARINGS)
            .mapToDouble(i -> i * 2 * Math.PI / BEARINGS)
            .mapToObj(bearing -> new Coordinate(StrictMath.cos(bearing), StrictMath.sin(bearing)))
            .toList();
    private static final int FEW = 16;
    /** About how far apart the places of a close search are. Room that is any tighter may be missed. */
    private static final int CLOSE_SPACING = 5;
    /** Of a stretch with room, a close search keeps the ends and one place in this many. */
    private static final int THINNING = 6;

    private record Ring(Base enemy, int radius) {}

    private final PathConstraints constraints;
    private final Map<Ring, List<Coordinate>> few = new HashMap<>();
    private final Map<Ring, List<Coordinate>> every = new HashMap<>();

    ContactPlaces(PathConstraints constraints) {
        this.constraints = constraints;
    }

    /** The place on that side of the enemy, whether or not it has room. */
    static Coordinate facing(ModelCard model, Base enemy, Coordinate side) {
        return enemy.beside(side, model.radius() + 2);
    }

    List<Coordinate> few(ModelCard model, Base enemy) {
        return few.computeIfAbsent(new Ring(enemy, model.radius()), first -> {
            List<Coordinate> ring = ring(model, enemy, BEARINGS / FEW);
            ring.removeIf(place -> !constraints.mayEndAt(model, place));
            return ring;
        });
    }

    /** Searches closely, and returns places in every stretch that has room. */
    List<Coordinate> every(ModelCard model, Base enemy) {
        return every.computeIfAbsent(new Ring(enemy, model.radius()), first -> {
            double length = 2 * Math.PI * (enemy.radius() + model.radius());
            List<Coordinate> ring = ring(model, enemy, Math.max(1, (int) (BEARINGS * CLOSE_SPACING / length)));
            int count = ring.size();
            List<Boolean> free = ring.stream()
                    .map(place -> constraints.mayEndAt(model, place))
                    .toList();
            return IntStream.range(0, count)
                    .filter(i -> free.get(i)
                            && (i % THINNING == 0 || !free.get((i + 1) % count) || !free.get((i + count - 1) % count)))
                    .mapToObj(ring::get)
                    .toList();
        });
    }

    /** Places in order round the enemy, so many bearings apart. */
    private static List<Coordinate> ring(ModelCard model, Base enemy, int stride) {
        List<Coordinate> places = new ArrayList<>();
        int out = enemy.radius() + model.radius();
        for (int i = 0; i < BEARINGS; i += stride) {
            Coordinate direction = DIRECTIONS.get(i);
            places.add(facing(model, enemy, Plane.modifier(enemy.centre(), direction.x * out, direction.y * out)));
        }
        return places;
    }
}
