package dev.warptable.battle.field;

import dev.warptable.battle.army.SubType;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Lineup;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** What stands in the way of one unit. Its own models are left out, since they move together. */
public final class Ground {
    public static final int MARKER_RADIUS = 63;

    private final Shape table;
    private final List<Terrain> terrain;
    private final List<Disc> friends = new ArrayList<>();
    private final List<Disc> enemies = new ArrayList<>();
    private final List<Disc> hulls = new ArrayList<>();
    private final List<Disc> markers = new ArrayList<>();
    private final boolean flies;

    public Ground(Battle battle, UnitCard unit) {
        Lineup lineup = battle.lineup();
        table = lineup.table();
        terrain = lineup.mission().terrain();
        flies = battle.all(unit, SubType.ANTIGRAV);
        for (UnitCard other : lineup.units()) {
            if (other != unit && battle.onTable(other)) {
                for (ModelCard model : battle.present(other)) {
                    Disc base = battle.base(model);
                    (other.seat() == unit.seat() ? friends : enemies).add(base);
                    if (other.vehicle()) {
                        hulls.add(base);
                    }
                }
            }
        }
        for (int i = 0; i < lineup.mission().objectives().size(); i++) {
            markers.add(new Disc(
                    Plane.of(battle.get(lineup.objectiveId(i)).getObjective().getPosition()), MARKER_RADIUS));
        }
    }

    public @Nullable String whyNotStand(Coordinate place, int radius, int inchesFromEnemies) {
        if (!table.holds(place, radius)) {
            return "must stay on the table";
        }
        if (anyWithin(friends, place, place, radius)) {
            return "cannot end on another model";
        }
        if (anyWithin(enemies, place, place, radius + inchesFromEnemies * Plane.INCH + 1)) {
            return "must stay more than " + inchesFromEnemies + "\" from enemies";
        }
        if (anyWithin(markers, place, place, radius)) {
            return "cannot end on an objective marker";
        }
        return sweeps(place, place, radius, Terrain.Kind::impassable) ? "cannot enter impassable terrain" : null;
    }

    /** About the way there, not where it ends. */
    public @Nullable String whyNotPass(List<Coordinate> path, int radius) {
        for (int i = 1; i < path.size(); i++) {
            Coordinate from = path.get(i - 1);
            Coordinate to = path.get(i);
            if (i > 1 && !table.holds(from, radius)) {
                return "must stay on the table";
            }
            if (flies) {
                continue;
            }
            if (sweeps(from, to, radius, Terrain.Kind::impassable)) {
                return "cannot cross impassable terrain";
            }
            if (approaches(hulls, from, to, radius)) {
                return "cannot move through a vehicle";
            }
            if (approaches(enemies, from, to, radius + Plane.INCH + 1)) {
                return "cannot pass within 1\" of an enemy";
            }
        }
        return null;
    }

    public boolean isDifficult(List<Coordinate> path, int radius) {
        return crosses(path, radius, kind -> !kind.impassable());
    }

    public boolean isDangerous(List<Coordinate> path, int radius) {
        return crosses(path, radius, kind -> kind == Terrain.Kind.DANGEROUS);
    }

    private boolean crosses(List<Coordinate> path, int radius, Predicate<Terrain.Kind> kinds) {
        for (int i = 1; i < path.size() && !flies; i++) {
            if (sweeps(path.get(i - 1), path.get(i), radius, kinds)) {
                return true;
            }
        }
        return false;
    }

    private boolean sweeps(Coordinate from, Coordinate to, int radius, Predicate<Terrain.Kind> kinds) {
        for (int i = 0; i < terrain.size(); i++) {
            if (kinds.test(terrain.get(i).kind()) && terrain.get(i).outline().isSweptBy(from, to, radius)) {
                return true;
            }
        }
        return false;
    }

    private static boolean anyWithin(List<Disc> discs, Coordinate from, Coordinate to, int margin) {
        for (int i = 0; i < discs.size(); i++) {
            if (discs.get(i).mayBeNear(from, to, margin) && discs.get(i).gapTo(from, to) < margin) {
                return true;
            }
        }
        return false;
    }

    /** A model that starts too close, as beside its transport, may still move away. */
    private static boolean approaches(List<Disc> discs, Coordinate from, Coordinate to, int margin) {
        for (int i = 0; i < discs.size(); i++) {
            Disc disc = discs.get(i);
            if (disc.mayBeNear(from, to, margin)
                    && disc.gapTo(from, to) < Math.min(margin, disc.gapTo(from, from) - 1)) {
                return true;
            }
        }
        return false;
    }
}
