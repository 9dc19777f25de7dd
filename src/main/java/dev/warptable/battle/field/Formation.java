package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Finds legal, coherent places for a unit's models, or checks those that a player chose. */
public final class Formation {
    private static final int ELBOW_ROOM = 30;
    private static final int WIDEST_SPACING = 200;
    private static final int RINGS = 48;

    /** A honeycomb of unit spacing, nearest the origin first. */
    private static final List<Coordinate> HONEYCOMB = IntStream.rangeClosed(-RINGS, RINGS)
            .boxed()
            .flatMap(row -> IntStream.rangeClosed(-RINGS, RINGS)
                    .mapToObj(column -> new Coordinate(column + (row & 1) / 2.0, row * Math.sqrt(3) / 2)))
            .sorted(Comparator.comparingDouble(cell -> Plane.length(cell.x, cell.y)))
            .toList();

    private final Way way;
    private final int link;

    public Formation(Battle battle, UnitCard unit, Way way) {
        this.way = way;
        this.link = Coherency.link(battle, unit);
    }

    /** Packs the models round the goal, leaving out any that cannot be placed. Each is linked to one placed before. */
    public List<Leg> gather(List<ModelCard> models, Coordinate goal) {
        return gather(models, goal, new ArrayList<>());
    }

    /** The same, joining squad-mates that stay where they are. */
    public List<Leg> gather(List<ModelCard> models, Coordinate goal, List<Disc> placed) {
        int narrowest = models.stream().mapToInt(ModelCard::radius).min().orElse(0);
        int spacing = models.size() == 1 ? Plane.INCH : Math.min(WIDEST_SPACING, 2 * narrowest + ELBOW_ROOM);
        Coordinate centre = way.limit(goal);
        List<Leg> legs = new ArrayList<>();
        for (ModelCard model : models) {
            Leg leg = nearest(model, centre, spacing, placed);
            if (leg != null) {
                legs.add(leg);
                placed.add(leg.base());
            }
        }
        return legs;
    }

    private @Nullable Leg nearest(ModelCard model, Coordinate centre, int spacing, List<Disc> placed) {
        Coordinate origin = way.start(model, centre);
        double furthest = origin == null ? Double.POSITIVE_INFINITY : Plane.distance(origin, centre) + way.reach(model);
        if (!placed.isEmpty()) {
            double outermost = placed.stream()
                    .mapToDouble(base -> Plane.distance(base.centre(), centre) + base.radius())
                    .max()
                    .orElseThrow();
            furthest = Math.min(furthest, outermost + link + model.radius());
        }
        for (Coordinate cell : HONEYCOMB) {
            if (Plane.length(cell.x, cell.y) * spacing > furthest) {
                break;
            }
            Coordinate place = Plane.shift(centre, cell.x * spacing, cell.y * spacing);
            if (fits(new Disc(place, model.radius()), placed)) {
                List<Coordinate> path = way.path(model, List.of(place));
                if (way.whyNot(model, path) == null) {
                    return new Leg(model, path);
                }
            }
        }
        return null;
    }

    private boolean fits(Disc base, List<Disc> placed) {
        boolean linked = placed.isEmpty();
        for (int i = 0; i < placed.size(); i++) {
            double gap = base.gapTo(placed.get(i));
            if (gap < 0) {
                return false;
            }
            linked |= gap <= link;
        }
        return linked;
    }

    /** The rule that these legs break, or null. The others are squad-mates that stay where they are. */
    public @Nullable String whyNot(List<Leg> legs, List<Disc> others) {
        List<Disc> bases = new ArrayList<>(others);
        for (Leg leg : legs) {
            String broken = way.whyNot(leg.model(), leg.path());
            if (broken == null && bases.stream().anyMatch(base -> base.gapTo(leg.base()) < 0)) {
                broken = "cannot end on another model";
            }
            if (broken != null) {
                return leg.model().title() + " " + broken + ".";
            }
            bases.add(leg.base());
        }
        return Coherency.holds(bases, link)
                ? null
                : "The unit must end in coherency: one group, with gaps of at most " + link / Plane.INCH + "\".";
    }
}
