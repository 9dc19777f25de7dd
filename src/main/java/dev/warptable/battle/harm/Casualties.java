package dev.warptable.battle.harm;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.field.Drop;
import dev.warptable.battle.field.Formation;
import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Leg;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.field.Vicinity;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.Scores;
import dev.warptable.battle.state.SpecialRules;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.CasualtiesRemoved;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.ObjectiveScored;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.battle.UnitDestroyed;
import dev.warptable.proto.battle.WoundTaken;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Takes the slain off the table, with all that follows from it. */
public final class Casualties {
    private static final int EXPLOSION_RANGE = 6 * Plane.INCH;
    private static final int EXPLOSION_STRENGTH = 8;
    private static final int BAIL_OUT_RANGE = 6 * Plane.INCH;
    private static final List<Status> GLANCE_TABLE =
            List.of(Status.STATUS_STUNNED, Status.STATUS_PINNED, Status.STATUS_SUPPRESSED);

    private Casualties() {}

    /** Also rolls for a vehicle's glancing hits. The models need not have been slain, or be on the table. */
    public static void remove(Battle battle, UnitCard unit, List<ModelCard> casualties) {
        List<ModelCard> models = wreckedByGlances(battle, unit) ? battle.slain(unit) : casualties;
        if (models.isEmpty()) {
            return;
        }
        Map<ModelCard, Disc> bases = new LinkedHashMap<>();
        for (ModelCard model : models) {
            if (battle.state(model).hasPosition()
                    && (unit.vehicle() || model.rules().has(Rule.EXPLODES))) {
                bases.put(model, battle.base(model));
            }
            battle.put(model, battle.state(model).toBuilder().setWounds(0).clearPosition());
        }
        battle.emit(BattleEvent.newBuilder()
                .setCasualties(CasualtiesRemoved.newBuilder().setUnit(unit.id()).addAllModels(Battle.ids(models))));
        if (battle.standing(unit).isEmpty() && battle.present(unit).isEmpty()) {
            destroy(battle, unit, bases.get(models.get(0)));
        }
        battle.effects().cancelOrphans();
        bases.forEach((model, base) -> explode(battle, model, base));
    }

    /** The unit runs off the table, so nothing explodes. */
    public static void flee(Battle battle, UnitCard unit) {
        List<ModelCard> models = battle.present(unit);
        models.forEach(
                model -> battle.put(model, battle.state(model).toBuilder().clearPosition()));
        remove(battle, unit, models);
    }

    private static boolean wreckedByGlances(Battle battle, UnitCard unit) {
        int glances = battle.state(unit).getGlances();
        if (glances == 0) {
            return false;
        }
        battle.put(unit, battle.state(unit).toBuilder().clearGlances());
        for (; glances > 0 && !battle.standing(unit).isEmpty(); glances--) {
            int face = Rolls.total(battle, RollKind.ROLL_KIND_GLANCE, unit, Rolls.ONE_DIE, "");
            Status status = GLANCE_TABLE.get((face - 1) / 2);
            if (battle.has(unit, status)) {
                loseHullPoint(battle, battle.standing(unit).get(0));
            } else {
                Statuses.gain(battle, unit, status);
            }
        }
        return !battle.slain(unit).isEmpty();
    }

    /** With no save. */
    public static void loseHullPoint(Battle battle, ModelCard hull) {
        int left = battle.state(hull).getWounds() - 1;
        battle.put(hull, battle.state(hull).toBuilder().setWounds(left));
        battle.emit(BattleEvent.newBuilder()
                .setWoundTaken(WoundTaken.newBuilder()
                        .setModel(hull.id())
                        .setWounds(1)
                        .setLost(1)
                        .setLeft(left)));
    }

    private static void destroy(Battle battle, UnitCard unit, @Nullable Disc wreck) {
        battle.put(
                unit,
                Unit.newBuilder().setSeat(unit.seat()).setName(unit.name()).setLocation(Location.LOCATION_DESTROYED));
        battle.emit(BattleEvent.newBuilder()
                .setUnitDestroyed(UnitDestroyed.newBuilder().setUnit(unit.id())));
        Scores.add(
                battle,
                ObjectiveScored.newBuilder()
                        .setSeat(Battle.enemyOf(unit.seat()))
                        .setUnit(unit.id())
                        .setPoints(battle.lineup().mission().killPoints()));
        UnitCard passengers = unit.vehicle() ? Placing.passengers(battle, unit) : null;
        if (passengers == null) {
            return;
        }
        List<ModelCard> trapped = new ArrayList<>(battle.standing(passengers));
        if (wreck != null) {
            Way way = new Drop(new Ground(battle, passengers), 1, new Vicinity(wreck, BAIL_OUT_RANGE));
            Coordinate home = Shape.nearestOn(battle.lineup().edges(unit.seat()), wreck.centre());
            List<Leg> legs = new Formation(battle, passengers, way).gather(trapped, home);
            Placing.put(battle, passengers, MoveKind.MOVE_KIND_DISEMBARK, legs);
            legs.forEach(leg -> trapped.remove(leg.model()));
            battle.mark(passengers, Deed.DEED_DISEMBARKED);
        }
        remove(battle, passengers, trapped);
        if (battle.onTable(passengers)) {
            Statuses.resist(battle, passengers, Status.STATUS_PINNED, 0, "the wreck");
        }
    }

    private static void explode(Battle battle, ModelCard model, Disc base) {
        if (!model.rules().has(Rule.EXPLODES)
                || !Rolls.test(
                        battle,
                        RollKind.ROLL_KIND_EXPLODES,
                        model.unit(),
                        model.rules().on(Rule.EXPLODES),
                        model.title())) {
            return;
        }
        Blow blast = new Blow("the explosion", model.seat(), EXPLOSION_STRENGTH, 0, 1, SpecialRules.NONE, false);
        for (UnitCard unit : battle.lineup().units()) {
            if (battle.present(unit).stream().anyMatch(near -> battle.base(near).gapTo(base) <= EXPLOSION_RANGE)) {
                Wounding.strike(battle, unit, blast, Collections.nCopies(model.base(Stat.W), Hit.PLAIN), false);
            }
        }
    }
}
