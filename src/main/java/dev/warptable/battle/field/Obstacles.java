package dev.warptable.battle.field;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.scoring.ObjectiveControl;
import dev.warptable.battle.state.Battle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** What stands in the way of one unit. Its own models are left out, since they move together. */
public final class Obstacles {
    public static final int MARKER_RADIUS = 63;
    /** The facing of a vehicle that ends up pointing the way that it goes. */
    public static final int FORWARD = -1;

    /** How the models of another unit hinder this one. */
    private enum Obstacle {
        NONE,
        /** It may pass over them, but not end on them. */
        OCCUPIED,
        /** It may do neither. */
        SOLID,
        /** It must end clear of them, but may drive through. */
        RAMMABLE,
        /** It must keep clear of them all the way. */
        SHUNNED
    }

    private final Battle battle;
    private final UnitCard unit;
    private final Collection<UnitCard> foes;
    private final int facing;
    private final Shape table;
    private final List<Terrain> terrain;
    private final List<Base> markers = new ArrayList<>();
    private final boolean flies;
    private final boolean sureFooted;
    private final boolean unslowed;

    public Obstacles(Battle battle, UnitCard unit) {
        this(battle, unit, List.of(), FORWARD);
    }

    /** Gathers the obstacles for a vehicle that will end up pointing so many degrees, or {@link #FORWARD}. */
    public Obstacles(Battle battle, UnitCard unit, int facing) {
        this(battle, unit, List.of(), facing);
    }

    /**
     * Gathers a unit's obstacles, given the foes that it may touch. With any, it may also come close to friends that
     * are locked in combat.
     */
    public Obstacles(Battle battle, UnitCard unit, Collection<UnitCard> foes) {
        this(battle, unit, foes, FORWARD);
    }

    private Obstacles(Battle battle, UnitCard unit, Collection<UnitCard> foes, int facing) {
        this.battle = battle;
        this.unit = unit;
        this.foes = foes;
        this.facing = facing;
        Lineup lineup = battle.lineup();
        table = lineup.table();
        terrain = lineup.terrain();
        RuleContext context = RuleContext.of(battle, unit);
        flies = context.may(Permission.FLY);
        sureFooted = !context.may(Permission.BE_ENDANGERED);
        unslowed = flies || !context.may(Permission.BE_SLOWED);
        ObjectiveControl.all(battle)
                .forEach(id -> markers.add(new Base(ObjectiveControl.place(battle, id), MARKER_RADIUS)));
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
        if (anyWithin(base, 0, Obstacle.OCCUPIED, Obstacle.SOLID)) {
            return "cannot end on another model";
        }
        if (anyWithin(base, inchesFromEnemies * Plane.INCH + 1, Obstacle.RAMMABLE, Obstacle.SHUNNED)) {
            return "must stay more than " + inchesFromEnemies + "\" from enemies";
        }
        if (isOnMarker(base)) {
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

    /** Returns why a base cannot travel along the path, or null. It does not check where the path ends. */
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
            if (approaches(Obstacle.SOLID, from, to, radius)) {
                return "cannot move through a vehicle or an enemy";
            }
            if (approaches(Obstacle.SHUNNED, from, to, radius + Plane.INCH + 1)) {
                return "cannot pass within 1\" of an enemy or a combat";
            }
        }
        return null;
    }

    public boolean isDifficult(List<Coordinate> path, int radius) {
        return !unslowed && crosses(path, radius, kind -> !kind.impassable());
    }

    /** Whether the path meets dangerous terrain. What flies is in danger only where it takes off and lands. */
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

    private boolean isOnMarker(Base base) {
        for (int i = 0; i < markers.size(); i++) {
            if (base.isNearerThan(0, markers.get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean anyWithin(Base base, int margin, Obstacle either, Obstacle or) {
        return battle.anyNear(base.centre(), base.centre(), base.radius() + margin, model -> {
            Obstacle obstacle = base.isNearerThan(margin, battle.base(model)) ? obstacle(model) : Obstacle.NONE;
            return obstacle == either || obstacle == or;
        });
    }

    /** A model that starts too close, as beside its transport, may still move away. */
    private boolean approaches(Obstacle kind, Coordinate from, Coordinate to, int margin) {
        return battle.anyNear(from, to, margin, model -> {
            Base base = battle.base(model);
            return base.mayBeNear(from, to, margin)
                    && obstacle(model) == kind
                    && base.gapTo(from, to) < Math.min(margin, base.gapTo(new Base(from, 0)) - 1);
        });
    }

    private Obstacle obstacle(ModelCard model) {
        UnitCard other = battle.unitOf(model);
        if (other == unit || !battle.onTable(other)) {
            return Obstacle.NONE;
        }
        if (!RuleContext.of(battle, other).may(Permission.OBSTRUCT)) {
            return Obstacle.OCCUPIED;
        }
        boolean enemy = other.seat() != unit.seat();
        boolean shun = enemy ? !foes.contains(other) : battle.locked(other) && foes.isEmpty() && !battle.locked(unit);
        if (shun) {
            return unit.vehicle() && !other.vehicle() && !battle.locked(other) ? Obstacle.RAMMABLE : Obstacle.SHUNNED;
        }
        return enemy || other.vehicle() ? Obstacle.SOLID : Obstacle.OCCUPIED;
    }
}
