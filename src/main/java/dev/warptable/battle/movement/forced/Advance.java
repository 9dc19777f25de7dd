package dev.warptable.battle.movement.forced;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.Obstacles;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.movement.MoveExecution;
import dev.warptable.battle.movement.PathConstraints;
import dev.warptable.battle.movement.Ramming;
import dev.warptable.battle.state.Battle;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A move in which the rules send each model straight at the nearest model of an enemy unit. */
public final class Advance {
    private static final int CLEARANCE = Plane.INCH + Contact.GAP;

    private Advance() {}

    /** Each model goes as far as the manoeuvre lets it, but at most so many inches. */
    public static void make(Battle battle, UnitCard unit, UnitCard enemy, Manoeuvre manoeuvre, int most) {
        Obstacles obstacles = new Obstacles(battle, unit);
        List<ModelPath> runs = obstacles
                .plan(among -> plan(
                        battle,
                        unit,
                        enemy,
                        PathConstraints.forced(
                                battle,
                                among,
                                model -> Math.min(most, manoeuvre.inches(battle, model)),
                                manoeuvre.slowedByTerrain())))
                .stream()
                .filter(ModelPath::moves)
                .toList();
        if (!runs.isEmpty()) {
            MoveExecution.along(battle, unit, manoeuvre.kind(), obstacles, runs);
            if (unit.vehicle()) {
                Ramming.check(battle, unit, runs.get(0));
            }
        }
    }

    private static List<ModelPath> plan(Battle battle, UnitCard unit, UnitCard enemy, PathConstraints constraints) {
        return ForcedRun.ofAll(battle, unit, constraints, model -> battle.gap(model, enemy), model -> {
            Base nearest = battle.base(Collections.min(
                    battle.present(enemy), Comparator.comparingDouble(other -> battle.gap(model, other))));
            int out = Math.max(model.radius(), model.halfLength()) + CLEARANCE;
            return place -> nearest.gapTo(new Base(place, out)) <= 0 ? place : nearest.beside(place, out);
        });
    }
}
