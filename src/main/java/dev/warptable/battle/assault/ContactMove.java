package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.Formation;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.MoveConstraints;
import dev.warptable.battle.field.Obstacles;
import dev.warptable.battle.field.StraightRun;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.movement.MoveExecution;
import dev.warptable.battle.movement.PathConstraints;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.table.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Moves a unit toward enemies, nearest model first, into base contact where it can. The rules steer these moves, unless the owner does. */
final class ContactMove {
    private static final int ENEMIES_TRIED = 4;
    private static final int PLACES_ROUND_A_BASE = 16;

    private final Battle battle;
    private final UnitCard unit;
    private final List<UnitCard> foes;
    private final ToIntFunction<ModelCard> inches;
    private final List<Base> enemies;

    ContactMove(Battle battle, UnitCard unit, List<UnitCard> foes, ToIntFunction<ModelCard> inches) {
        this.battle = battle;
        this.unit = unit;
        this.foes = foes;
        this.inches = inches;
        this.enemies = new ArrayList<>();
        foes.forEach(foe -> enemies.addAll(battle.positions(foe).bases()));
    }

    /** Moves, and locks the units, only if that brings a model into contact. Returns whether it does. */
    boolean reach(MoveKind kind) {
        Obstacles obstacles = new Obstacles(battle, unit, touchable());
        List<ModelPath> modelPaths = plan(obstacles, battle.present(unit), 0);
        if (modelPaths.stream().noneMatch(modelPath -> gap(modelPath.base()) <= Contact.GAP)) {
            return false;
        }
        if (ManualContactMove.isWanted(battle, unit.seat())) {
            ManualContactMove.call(battle, unit, kind, foes, battle.present(unit), inches);
        } else {
            close(kind, obstacles, modelPaths);
        }
        return true;
    }

    /** Moves as near as it may without contact, which is just over an inch away. */
    void approach(MoveKind kind) {
        Obstacles obstacles = new Obstacles(battle, unit);
        travel(kind, obstacles, plan(obstacles, battle.present(unit), Plane.INCH));
    }

    void pileIn(List<ModelCard> models) {
        if (!isShort(models)) {
            return;
        }
        // When either side steers, both wait their turn, so that the Active player still goes first.
        if (ManualContactMove.isWanted(battle, 0) || ManualContactMove.isWanted(battle, 1)) {
            ManualContactMove.call(battle, unit, MoveKind.MOVE_KIND_PILE_IN, foes, models, inches);
        } else {
            carryOut(MoveKind.MOVE_KIND_PILE_IN, models, List.of());
        }
    }

    /** Whether any of them has yet to reach an enemy. */
    boolean isShort(List<ModelCard> models) {
        return !enemies.isEmpty() && models.stream().anyMatch(model -> gap(battle.base(model)) > Contact.GAP);
    }

    /** By a player's own routes or, with none, by the rules' own. */
    void carryOut(MoveKind kind, List<ModelCard> movers, List<Route> routes) {
        Obstacles obstacles = new Obstacles(battle, unit, touchable());
        close(kind, obstacles, modelPaths(obstacles, movers, routes));
    }

    List<ModelPath> preview(List<ModelCard> movers, List<Route> routes) {
        return modelPaths(new Obstacles(battle, unit, touchable()), movers, routes);
    }

    /** A player's routes must close in, and bring as many models into contact as the rules would. */
    private List<ModelPath> modelPaths(Obstacles obstacles, List<ModelCard> movers, List<Route> routes) {
        List<ModelPath> usual = enemies.isEmpty() ? List.of() : plan(obstacles, movers, 0);
        if (routes.isEmpty()) {
            return usual;
        }
        List<ModelPath> modelPaths =
                new Formation(battle, unit, PathConstraints.forced(battle, obstacles, inches, false)).apart(routes);
        for (ModelPath modelPath : modelPaths) {
            double before = gap(battle.base(modelPath.model()));
            if (!modelPath.end().equals2D(battle.place(modelPath.model()))
                    && (before <= Contact.GAP || gap(modelPath.base()) >= before)) {
                throw RefusedException.illegal(
                        modelPath.model().title() + " must end nearer the enemy, or stay if it is in contact.");
            }
        }
        if (arrivals(modelPaths) < arrivals(usual)) {
            throw RefusedException.illegal("At least " + arrivals(usual) + " can reach base contact, and so must.");
        }
        return modelPaths;
    }

    private long arrivals(List<ModelPath> modelPaths) {
        return modelPaths.stream()
                .filter(modelPath ->
                        gap(modelPath.base()) <= Contact.GAP && gap(battle.base(modelPath.model())) > Contact.GAP)
                .count();
    }

    private void close(MoveKind kind, Obstacles obstacles, List<ModelPath> modelPaths) {
        travel(kind, obstacles, modelPaths);
        if (kind != MoveKind.MOVE_KIND_PILE_IN && battle.onTable(unit)) {
            Contact.engage(battle, unit);
        }
    }

    /** Joining a combat means brushing past the others in it. */
    private List<UnitCard> touchable() {
        boolean melee = foes.stream().anyMatch(battle::locked);
        return battle.lineup().units(Battle.enemyOf(unit.seat())).stream()
                .filter(enemy -> foes.contains(enemy) || (melee && battle.locked(enemy)))
                .toList();
    }

    private void travel(MoveKind kind, Obstacles obstacles, List<ModelPath> modelPaths) {
        List<ModelPath> moves = modelPaths.stream().filter(ModelPath::moves).toList();
        if (!moves.isEmpty()) {
            MoveExecution.along(battle, unit, kind, obstacles, moves);
        }
    }

    private double gap(Base base) {
        return base.gapToNearest(enemies);
    }

    private List<ModelPath> plan(Obstacles obstacles, List<ModelCard> movers, int standOff) {
        MoveConstraints constraints = PathConstraints.forced(battle, obstacles, inches, false);
        List<Base> squad = new ArrayList<>(battle.positions(unit).bases());
        Map<ModelCard, Double> gaps =
                movers.stream().collect(Collectors.toMap(model -> model, model -> gap(battle.base(model))));
        List<ModelPath> modelPaths = new ArrayList<>();
        for (ModelCard model : movers.stream()
                .sorted(Comparator.comparingDouble(each -> gaps.getOrDefault(each, 0.0)))
                .toList()) {
            Base base = battle.base(model);
            squad.remove(base);
            ModelPath modelPath = gap(base) <= Contact.GAP
                    ? new ModelPath(model, List.of(base.centre()))
                    : advance(constraints, model, base, squad, standOff);
            squad.add(modelPath.base());
            modelPaths.add(modelPath);
        }
        return modelPaths;
    }

    private ModelPath advance(MoveConstraints constraints, ModelCard model, Base base, List<Base> squad, int standOff) {
        List<Base> nearest = enemies.stream()
                .sorted(Comparator.comparingDouble(base::gapTo))
                .limit(ENEMIES_TRIED)
                .toList();
        for (Base enemy : nearest) {
            ModelPath modelPath = standOff == 0 && base.gapTo(enemy) <= constraints.reach(model)
                    ? touch(constraints, model, base, enemy, squad)
                    : null;
            if (modelPath != null) {
                return modelPath;
            }
        }
        Base enemy = nearest.get(0);
        return StraightRun.toward(
                constraints,
                model,
                base.centre(),
                enemy.centre(),
                place -> new Base(place, model.radius()).gapTo(enemy) - standOff - Contact.GAP,
                squad);
    }

    /** Tries places round the enemy's base, the nearest first. */
    private static @Nullable ModelPath touch(
            MoveConstraints constraints, ModelCard model, Base base, Base enemy, List<Base> squad) {
        double facing = StrictMath.atan2(base.centre().y - enemy.centre().y, base.centre().x - enemy.centre().x);
        for (int i = 0; i < PLACES_ROUND_A_BASE; i++) {
            int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
            Coordinate toward = i == 0
                    ? base.centre()
                    : Plane.along(
                            enemy.centre(),
                            facing + steps * 2 * Math.PI / PLACES_ROUND_A_BASE,
                            enemy.radius() + model.radius());
            Coordinate place = enemy.beside(toward, model.radius() + 2);
            if (Plane.distance(base.centre(), place) > constraints.reach(model)) {
                // Round a disc each place is further off than the last, but not round a rectangle.
                if (enemy.box() == null) {
                    return null;
                }
                continue;
            }
            ModelPath modelPath = new ModelPath(model, List.of(base.centre(), place));
            if (modelPath.isClearOf(squad) && constraints.whyNot(model, modelPath.path()) == null) {
                return modelPath;
            }
        }
        return null;
    }
}
