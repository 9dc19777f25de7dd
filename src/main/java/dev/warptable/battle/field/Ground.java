package dev.warptable.battle.field;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Lineup;
import dev.warptable.battle.state.Markers;
import dev.warptable.battle.state.UnitCard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** What stands in the way of one unit. Its own models are left out, since they move together. */
public final class Ground {
    public static final int MARKER_RADIUS = 63;

    private final Shape table;
    private final List<Terrain> terrain;
    // Models that it may not end on; of those, the ones to keep clear of; and those that bar its path, closely or
    // widely.
    private final List<Disc> occupied = new ArrayList<>();
    private final List<Disc> shunned = new ArrayList<>();
    private final List<Disc> solid = new ArrayList<>();
    private final List<Disc> skirted = new ArrayList<>();
    private final List<Disc> markers = new ArrayList<>();
    private final boolean flies;
    private final boolean sureFooted;
    private final boolean unslowed;

    public Ground(Battle battle, UnitCard unit) {
        this(battle, unit, List.of());
    }

    /** The foes are enemies that it may touch. With any, it may also come close to friends that are locked in combat. */
    public Ground(Battle battle, UnitCard unit, Collection<UnitCard> foes) {
        Lineup lineup = battle.lineup();
        table = lineup.table();
        terrain = lineup.terrain();
        flies = battle.all(unit, SubType.ANTIGRAV);
        sureFooted = flies || battle.any(unit, Rule.MOVE_THROUGH_COVER);
        unslowed = sureFooted || battle.any(unit, Rule.TRAILBLAZER);
        for (UnitCard other : lineup.units()) {
            if (other == unit || !battle.onTable(other)) {
                continue;
            }
            boolean enemy = other.seat() != unit.seat();
            boolean shun =
                    enemy ? !foes.contains(other) : battle.locked(other) && foes.isEmpty() && !battle.locked(unit);
            boolean rammable = unit.vehicle() && !other.vehicle() && !battle.locked(other);
            List<Disc> bases = battle.footprint(other).bases();
            (shun ? shunned : occupied).addAll(bases);
            if (shun && !rammable) {
                skirted.addAll(bases);
            } else if (other.vehicle() || (enemy && !shun)) {
                solid.addAll(bases);
            }
        }
        Markers.all(battle).forEach(id -> markers.add(new Disc(Markers.place(battle, id), MARKER_RADIUS)));
    }

    public @Nullable String whyNotStand(Coordinate place, int radius, int inchesFromEnemies) {
        if (!table.holds(place, radius)) {
            return "must stay on the table";
        }
        if (anyWithin(occupied, place, radius)) {
            return "cannot end on another model";
        }
        if (anyWithin(shunned, place, radius + inchesFromEnemies * Plane.INCH + 1)) {
            return "must stay more than " + inchesFromEnemies + "\" from enemies";
        }
        if (anyWithin(markers, place, radius)) {
            return "cannot end on an objective marker";
        }
        return sweeps(place, place, radius, Terrain.Kind::impassable) ? "cannot enter impassable terrain" : null;
    }

    /** Whether a base is at least an inch from the table's edges and from impassable terrain. */
    public boolean isOpen(Disc base) {
        return table.holds(base.centre(), base.radius() + Plane.INCH)
                && !sweeps(base.centre(), base.centre(), base.radius() + Plane.INCH, Terrain.Kind::impassable);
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
            if (approaches(solid, from, to, radius)) {
                return "cannot move through a vehicle or an enemy";
            }
            if (approaches(skirted, from, to, radius + Plane.INCH + 1)) {
                return "cannot pass within 1\" of an enemy or a combat";
            }
        }
        return null;
    }

    public boolean isDifficult(List<Coordinate> path, int radius) {
        return !unslowed && crosses(path, radius, kind -> !kind.impassable());
    }

    public boolean isDangerous(List<Coordinate> path, int radius) {
        return !sureFooted && crosses(path, radius, kind -> kind == Terrain.Kind.DANGEROUS);
    }

    private boolean crosses(List<Coordinate> path, int radius, Predicate<Terrain.Kind> kinds) {
        for (int i = 1; i < path.size(); i++) {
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

    private static boolean anyWithin(List<Disc> discs, Coordinate place, int margin) {
        for (int i = 0; i < discs.size(); i++) {
            Disc disc = discs.get(i);
            double dx = disc.centre().x - place.x;
            double dy = disc.centre().y - place.y;
            double reach = disc.radius() + margin;
            if (dx * dx + dy * dy < reach * reach) {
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
