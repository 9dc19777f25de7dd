package dev.warptable.battle.field;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** Line of sight as the table now stands. It is always mutual. */
public final class Sight {
    private static final int MEDIUM_DEPTH = 3 * Plane.INCH;

    private final Battle battle;
    private final List<Terrain> terrain;
    private final List<ModelCard> hulls = new ArrayList<>();
    private final List<Disc> hullBases = new ArrayList<>();

    public Sight(Battle battle) {
        this.battle = battle;
        this.terrain = battle.lineup().terrain();
        for (UnitCard vehicle : battle.lineup().vehicles()) {
            for (ModelCard hull : battle.present(vehicle)) {
                hulls.add(hull);
                hullBases.add(battle.base(hull));
            }
        }
    }

    /** Seeing one model is seeing its unit. */
    public boolean sees(ModelCard model, UnitCard unit) {
        for (ModelCard other : battle.present(unit)) {
            if (sees(model, other)) {
                return true;
            }
        }
        return false;
    }

    public boolean seesWithin(UnitCard unit, UnitCard other, int range) {
        if (!battle.footprint(unit).mayBeWithin(battle.footprint(other), range)) {
            return false;
        }
        for (ModelCard model : battle.present(unit)) {
            if (seesWithin(model, other, range)) {
                return true;
            }
        }
        return false;
    }

    public boolean seesWithin(ModelCard model, UnitCard unit, int range) {
        return battle.gap(model, unit) <= range && sees(model, unit);
    }

    /** Tries the line between the centres, and the two between the bases' outer edges. */
    public boolean sees(ModelCard a, ModelCard b) {
        if (a == b || (terrain.isEmpty() && hulls.isEmpty())) {
            return true;
        }
        if (a.id() > b.id()) {
            // Rounding must not let one see the other and not be seen.
            return sees(b, a);
        }
        Coordinate from = battle.place(a);
        Coordinate to = battle.place(b);
        double length = Plane.distance(from, to);
        if (length - a.radius() - b.radius() <= Contact.GAP) {
            return true;
        }
        double ux = (to.x - from.x) / length;
        double uy = (to.y - from.y) / length;
        return isClear(a, from, b, to, ux, uy, -ux, -uy)
                || isClear(a, from, b, to, -uy, ux, -uy, ux)
                || isClear(a, from, b, to, uy, -ux, uy, -ux);
    }

    /** Between the points of the two rims that lie in the given directions from their centres. */
    private boolean isClear(
            ModelCard a,
            Coordinate centreA,
            ModelCard b,
            Coordinate centreB,
            double ax,
            double ay,
            double bx,
            double by) {
        Coordinate from = new Coordinate(centreA.x + ax * a.radius(), centreA.y + ay * a.radius());
        Coordinate to = new Coordinate(centreB.x + bx * b.radius(), centreB.y + by * b.radius());
        for (int i = 0; i < terrain.size(); i++) {
            Terrain piece = terrain.get(i);
            boolean blocks = switch (piece.kind()) {
                case SOLID, HEAVY_COVER -> piece.outline().lengthInside(from, to) > 0;
                case MEDIUM_COVER -> piece.outline().lengthInside(from, to) > MEDIUM_DEPTH;
                case LIGHT_COVER, DANGEROUS, IMPASSABLE -> false;
            };
            if (blocks) {
                return false;
            }
        }
        for (int i = 0; i < hulls.size(); i++) {
            Disc hull = hullBases.get(i);
            if (hulls.get(i) != a && hulls.get(i) != b && hull.mayBeNear(from, to, 0) && hull.gapTo(from, to) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The best cover save of the area terrain that the model's centre is in, or 0. */
    public static int cover(Battle battle, ModelCard model) {
        int best = 0;
        for (Terrain piece : battle.lineup().terrain()) {
            int cover = piece.kind().cover();
            if (cover > 0 && (best == 0 || cover < best) && piece.outline().contains(battle.place(model))) {
                best = cover;
            }
        }
        return model.is(ModelType.CAVALRY) ? 0 : best;
    }
}
