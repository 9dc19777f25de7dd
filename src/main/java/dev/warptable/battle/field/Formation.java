package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Parameters;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.table.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Finds legal, coherent places for a unit's models, or checks those that a player chose. */
public final class Formation {
    /** The name of every placement parameter. */
    public static final String PLACEMENT = "to";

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

    private final Battle battle;
    private final UnitCard unit;
    private final Way way;
    private final int link;

    public Formation(Battle battle, UnitCard unit, Way way) {
        this.battle = battle;
        this.unit = unit;
        this.way = way;
        this.link = Coherency.link(battle, unit);
    }

    /** Packs the models round the goal, leaving out any that cannot be placed. Each is linked to one placed before. */
    public List<Leg> gather(List<ModelCard> models, Coordinate goal) {
        return gather(models, goal, new ArrayList<>());
    }

    /** The same, joining squad-mates that stay where they are. */
    public List<Leg> gather(List<ModelCard> models, Coordinate goal, List<Base> placed) {
        return gather(models, goal, placed, false);
    }

    /** The same, but empty unless every model finds a place. */
    public List<Leg> gatherAll(List<ModelCard> models, Coordinate goal) {
        return gather(models, goal, new ArrayList<>(), true);
    }

    private List<Leg> gather(List<ModelCard> models, Coordinate goal, List<Base> placed, boolean allOrNone) {
        int narrowest = models.stream().mapToInt(ModelCard::radius).min().orElse(0);
        int spacing = models.size() == 1 ? Plane.INCH : Math.min(WIDEST_SPACING, 2 * narrowest + ELBOW_ROOM);
        Coordinate centre = way.limit(goal);
        List<Leg> legs = new ArrayList<>();
        for (ModelCard model : models) {
            Leg leg = nearest(model, centre, spacing, placed);
            if (leg != null) {
                legs.add(leg);
                placed.add(leg.base());
            } else if (allOrNone) {
                return List.of();
            }
        }
        return legs;
    }

    private @Nullable Leg nearest(ModelCard model, Coordinate centre, int spacing, List<Base> placed) {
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
            if (fits(new Base(place, model.radius()), placed)) {
                List<Coordinate> path = way.path(model, List.of(place));
                if (way.whyNot(model, path) == null) {
                    return new Leg(model, path);
                }
            }
        }
        return null;
    }

    private boolean fits(Base base, List<Base> placed) {
        double gap = base.gapToNearest(placed);
        return placed.isEmpty() || (gap >= 0 && gap <= link);
    }

    /** A player's own routes, or a refusal. A unit that is coming onto the table needs one for every model. */
    public List<Leg> exactly(List<Route> routes) {
        return read(routes, link);
    }

    /** The same for a melee, in which models may scatter. */
    public List<Leg> apart(List<Route> routes) {
        return read(routes, Integer.MAX_VALUE);
    }

    private List<Leg> read(List<Route> routes, int widest) {
        List<ModelCard> staying = new ArrayList<>(battle.standing(unit));
        List<Leg> legs = new ArrayList<>();
        for (Route route : routes) {
            ModelCard model = staying.stream()
                    .filter(candidate -> candidate.id() == route.getEntity())
                    .findFirst()
                    .orElseThrow(() -> RefusedException.illegal(
                            route.getEntity() + " is not a model of " + unit.title() + ", or has two routes."));
            staying.remove(model);
            legs.add(new Leg(
                    model,
                    way.path(
                            model, route.getPointsList().stream().map(Plane::of).toList())));
        }
        if (!battle.onTable(unit) && !staying.isEmpty()) {
            throw RefusedException.illegal(staying.get(0).title() + " needs a place too.");
        }
        String broken = whyNot(legs, staying.stream().map(battle::base).toList(), widest);
        if (broken != null) {
            throw RefusedException.illegal(broken);
        }
        return legs;
    }

    /** The parameter for places within a box, as far as that lies on the table. */
    public static Parameter parameter(Battle battle, Envelope box, Coordinate preset) {
        Envelope within = box.intersection(new Envelope(
                battle.lineup().table().min(), battle.lineup().table().max()));
        return Parameters.placement(
                PLACEMENT,
                "Where to",
                Plane.point(new Coordinate(within.getMinX(), within.getMinY())),
                Plane.point(new Coordinate(within.getMaxX(), within.getMaxY())),
                Plane.point(preset));
    }

    /** The rule that these legs break, or null. The others are squad-mates that stay where they are. */
    public @Nullable String whyNot(List<Leg> legs, List<Base> others) {
        return whyNot(legs, others, link);
    }

    private @Nullable String whyNot(List<Leg> legs, List<Base> others, int widest) {
        List<Base> bases = new ArrayList<>(others);
        for (Leg leg : legs) {
            String broken = way.whyNot(leg.model(), leg.path());
            if (broken == null && !leg.isClearOf(bases)) {
                broken = "cannot end on another model";
            }
            if (broken != null) {
                return leg.model().title() + " " + broken + ".";
            }
            bases.add(leg.base());
        }
        return Coherency.holds(bases, widest)
                ? null
                : "The unit must end in coherency: one group, with gaps of at most " + link / Plane.INCH + "\".";
    }
}
