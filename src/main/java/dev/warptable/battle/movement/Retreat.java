package dev.warptable.battle.movement;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.Dash;
import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Leg;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Home;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.content.DiceExpression;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** Falling back: each model runs for the nearest table edge in its own zone. */
public final class Retreat {
    private Retreat() {}

    public static void fallBack(Battle battle, UnitCard unit) {
        if (!battle.onTable(unit) || unit.vehicle() || battle.has(unit, Status.STATUS_PINNED)) {
            return;
        }
        if (battle.any(unit, Rule.EMPLACED)) {
            Casualties.flee(battle, unit);
            return;
        }
        DiceExpression dice = new DiceExpression(unit.contains(ModelType.CAVALRY) ? 2 : 1, Rolls.D6, 0);
        int rolled = Rolls.total(battle, RollKind.ROLL_KIND_FALL_BACK, unit, dice, "");
        Ground ground = new Ground(battle, unit);
        Home home = battle.home(unit.seat());
        Way way = March.forced(
                battle, ground, model -> Ratings.of(battle, model, Stat.I).value() + rolled, true);
        List<ModelCard> models = new ArrayList<>(battle.present(unit));
        models.sort(Comparator.comparingDouble(model -> gapToEdge(home, model, battle.place(model))));
        List<Base> bases = new ArrayList<>(models.size());
        models.forEach(model -> bases.add(battle.base(model)));
        List<Leg> legs = new ArrayList<>();
        boolean atEdge = false;
        for (ModelCard model : models) {
            Coordinate from = bases.remove(0).centre();
            Leg leg = Dash.toward(
                    way, model, from, home.nearestEdge(from), place -> gapToEdge(home, model, place), bases);
            bases.add(leg.base());
            if (leg.moves()) {
                legs.add(leg);
            }
            atEdge |= gapToEdge(home, model, leg.end()) <= Contact.GAP;
        }
        Travel.along(battle, unit, MoveKind.MOVE_KIND_FALL_BACK, ground, legs);
        if (atEdge && battle.onTable(unit) && Statuses.takesChecks(unit)) {
            rallyOrLeave(battle, unit);
        }
    }

    private static void rallyOrLeave(Battle battle, UnitCard unit) {
        if (!battle.any(unit, Rule.IRREGULARS)
                && Statuses.passes(battle, unit, Status.STATUS_ROUTED, "reaching the table edge")) {
            Statuses.lose(battle, unit, Status.STATUS_ROUTED);
            Statuses.gain(battle, unit, Status.STATUS_SUPPRESSED);
        } else {
            Casualties.flee(battle, unit);
        }
    }

    private static double gapToEdge(Home home, ModelCard model, Coordinate place) {
        double nearest = Double.POSITIVE_INFINITY;
        for (var edge : home.edges()) {
            nearest = Math.min(nearest, edge.distance(place));
        }
        return nearest - model.radius();
    }
}
