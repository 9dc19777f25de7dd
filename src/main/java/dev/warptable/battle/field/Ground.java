package dev.warptable.battle.field;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Lineup;
import dev.warptable.battle.state.Markers;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** What stands in the way of one unit. Its own models are left out, since they move together. */
public final class Ground {
    public static final int MARKER_RADIUS = 63;
    /** A vehicle points the way that it goes. */
    public static final int FORWARD = -1;

    private final Battle battle;
    private final int facing;
    private final Shape table;
    private final List<Terrain> terrain;
    // Models that it may not end on; of those, the ones to keep clear of; and those that bar its path, closely or
    // widely.
    private final List<Base> occupied = new ArrayList<>();
    private final List<Base> shunned = new ArrayList<>();
    private final List<Base> solid = new ArrayList<>();
    private final List<Base> skirted = new ArrayList<>();
    private final List<Base> markers = new ArrayList<>();
    private final boolean flies;
    private final boolean sureFooted;
    private final boolean unslowed;

    public Ground(Battle battle, UnitCard unit) {
        this(battle, unit, List.of(), FORWARD);
    }

    /** For a vehicle that will end up pointing so many degrees, or {@link #FORWARD}. */
    public Ground(Battle battle, UnitCard unit, int facing) {
        this(battle, unit, List.of(), facing);
    }

    /** The foes are enemies that it may touch. With any, it may also come close to friends that are locked in combat. */
    public Ground(Battle battle, UnitCard unit, Collection<UnitCard> foes) {
        this(battle, unit, foes, FORWARD);
    }

    private Ground(Battle battle, UnitCard unit, Collection<UnitCard> foes, int facing) {
        this.battle = battle;
        this.facing = facing;
        Lineup lineup = battle.lineup();
        table = lineup.table();
        terrain = lineup.terrain();
        flies = battle.all(unit, SubType.ANTIGRAV) || unit.contains(SubType.FLYER);
        sureFooted = unit.contains(SubType.FLYER)
                || unit.contains(SubType.SUPER_HEAVY)
                || battle.any(unit, Rule.MOVE_THROUGH_COVER);
        unslowed = flies || sureFooted || battle.any(unit, Rule.TRAILBLAZER);
        for (UnitCard other : lineup.units()) {
            if (other == unit || !battle.onTable(other)) {
                continue;
            }
            if (other.contains(SubType.FLYER)) {
                occupied.addAll(battle.footprint(other).bases());
                continue;
            }
            boolean enemy = other.seat() != unit.seat();
            boolean shun =
                    enemy ? !foes.contains(other) : battle.locked(other) && foes.isEmpty() && !battle.locked(unit);
            boolean rammable = unit.vehicle() && !other.vehicle() && !battle.locked(other);
            List<Base> bases = battle.footprint(other).bases();
            (shun ? shunned : occupied).addAll(bases);
            if (shun && !rammable) {
                skirted.addAll(bases);
            } else if (other.vehicle() || (enemy && !shun)) {
                solid.addAll(bases);
            }
        }
        Markers.all(battle).forEach(id -> markers.add(new Base(Markers.place(battle, id), MARKER_RADIUS)));
    }

    /** What the model will cover at the end of the path. */
    public Base footing(ModelCard model, List<Coordinate> path) {
        return model.baseAt(
                path.get(path.size() - 1),
                model.halfLength() == 0 || facing != FORWARD ? facing : Placing.heading(battle, model, path));
    }

    public @Nullable String whyNotStand(Base base, int inchesFromEnemies) {
        if (!table.holds(base, 0)) {
            return "must stay on the table";
        }
        if (anyWithin(occupied, base, 0)) {
            return "cannot end on another model";
        }
        if (anyWithin(shunned, base, inchesFromEnemies * Plane.INCH + 1)) {
            return "must stay more than " + inchesFromEnemies + "\" from enemies";
        }
        if (anyWithin(markers, base, 0)) {
            return "cannot end on an objective marker";
        }
        return isNearImpassable(base, 0) ? "cannot enter impassable terrain" : null;
    }

    /** Whether a base is at least an inch from the table's edges and from impassable terrain. */
    public boolean isOpen(Base base) {
        return table.holds(base, Plane.INCH) && !isNearImpassable(base, Plane.INCH);
    }

    private boolean isNearImpassable(Base base, int margin) {
        for (int i = 0; i < terrain.size(); i++) {
            if (terrain.get(i).kind().impassable() && terrain.get(i).outline().isNear(base, margin)) {
                return true;
            }
        }
        return false;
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

    /** What flies is in danger only where it takes off and lands. */
    public boolean isDangerous(List<Coordinate> path, int radius) {
        if (sureFooted || path.size() < 2) {
            return false;
        }
        Predicate<Terrain.Kind> dangerous = kind -> kind == Terrain.Kind.DANGEROUS;
        return flies
                ? Stream.of(path.get(0), path.get(path.size() - 1)).anyMatch(end -> sweeps(end, end, radius, dangerous))
                : crosses(path, radius, dangerous);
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

    private static boolean anyWithin(List<Base> others, Base base, int margin) {
        for (int i = 0; i < others.size(); i++) {
            if (base.isNearerThan(margin, others.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** A model that starts too close, as beside its transport, may still move away. */
    private static boolean approaches(List<Base> bases, Coordinate from, Coordinate to, int margin) {
        for (int i = 0; i < bases.size(); i++) {
            Base base = bases.get(i);
            if (base.mayBeNear(from, to, margin)
                    && base.gapTo(from, to) < Math.min(margin, base.gapTo(new Base(from, 0)) - 1)) {
                return true;
            }
        }
        return false;
    }
}
