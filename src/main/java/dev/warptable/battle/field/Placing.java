package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.battle.UnitMoved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts units on the table and takes them off it. */
public final class Placing {
    private Placing() {}

    public static void put(Battle battle, UnitCard unit, MoveKind kind, List<Leg> legs) {
        Unit state = battle.state(unit);
        UnitMoved.Builder moved =
                UnitMoved.newBuilder().setUnit(unit.id()).setKind(kind).setTransport(state.getTransport());
        for (Leg leg : legs) {
            battle.put(leg.model(), battle.state(leg.model()).toBuilder().setPosition(Plane.point(leg.end())));
            moved.addRoutes(leg.route());
        }
        if (!battle.onTable(unit)) {
            battle.put(
                    unit, state.toBuilder().setLocation(Location.LOCATION_TABLE).clearTransport());
        }
        battle.emit(BattleEvent.newBuilder().setMoved(moved));
    }

    public static void reserve(Battle battle, UnitCard unit) {
        lift(battle, unit, Location.LOCATION_RESERVES, MoveKind.MOVE_KIND_TO_RESERVES, 0);
    }

    public static void embark(Battle battle, UnitCard unit, UnitCard transport) {
        lift(battle, unit, Location.LOCATION_EMBARKED, MoveKind.MOVE_KIND_EMBARK, transport.id());
    }

    private static void lift(Battle battle, UnitCard unit, Location location, MoveKind kind, int transport) {
        for (ModelCard model : battle.present(unit)) {
            battle.put(model, battle.state(model).toBuilder().clearPosition());
        }
        battle.put(unit, battle.state(unit).toBuilder().setLocation(location).setTransport(transport));
        battle.emit(BattleEvent.newBuilder()
                .setMoved(
                        UnitMoved.newBuilder().setUnit(unit.id()).setKind(kind).setTransport(transport)));
        battle.effects().cancelOrphans();
    }

    public static @Nullable UnitCard passengers(Battle battle, UnitCard transport) {
        for (UnitCard unit : battle.lineup().units(transport.seat())) {
            if (battle.state(unit).getTransport() == transport.id()) {
                return unit;
            }
        }
        return null;
    }

    /** Why a unit can do nothing on the table, or null when it is there. */
    public static @Nullable String whyAbsent(Battle battle, UnitCard unit) {
        return switch (battle.state(unit).getLocation()) {
            case LOCATION_TABLE -> null;
            case LOCATION_RESERVES -> "The unit is in Reserves.";
            case LOCATION_EMBARKED -> "The unit is embarked.";
            case LOCATION_DESTROYED -> "The unit is destroyed.";
            default -> "The unit is not on the battlefield.";
        };
    }
}
