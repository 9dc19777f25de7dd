package dev.warptable.battle.assault;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Combat;
import java.util.ArrayList;
import java.util.List;

/** A view of one combat in progress, which the stages that fight and resolve it share. */
record Melee(Battle battle, int id) {
    Combat state() {
        return battle.get(id).getCombat();
    }

    void put(Combat.Builder combat) {
        battle.put(id, BattleEntity.newBuilder().setCombat(combat));
    }

    /** A seat's units that are still in it. */
    List<UnitCard> units(int seat) {
        Combat combat = state();
        List<UnitCard> units = new ArrayList<>();
        for (int i = 0; i < combat.getUnitsCount(); i++) {
            UnitCard unit = battle.lineup().unit(combat.getUnits(i));
            if (unit.seat() == seat
                    && battle.onTable(unit)
                    && !combat.getDepartedList().contains(unit.id())) {
                units.add(unit);
            }
        }
        return units;
    }

    List<UnitCard> foesOf(UnitCard unit) {
        return units(Battle.enemyOf(unit.seat()));
    }

    List<ModelCard> models(int seat) {
        List<ModelCard> models = new ArrayList<>();
        units(seat).forEach(unit -> models.addAll(battle.standing(unit)));
        return models;
    }

    /** Those that take part in the main fight: neither vehicles nor duellists. */
    List<ModelCard> fighters(int seat) {
        return models(seat).stream()
                .filter(model -> !model.is(ModelType.VEHICLE)
                        && !state().getDuellistsList().contains(model.id()))
                .toList();
    }

    /** The Active player's first. */
    List<Integer> seats() {
        return List.of(battle.activeSeat(), battle.reactiveSeat());
    }

    /** Paragons and Walkers count their wounds, and with {@code bulk} Bulky models count their X. */
    int numbers(int seat, boolean bulk) {
        return models(seat).stream()
                .filter(model -> !model.is(ModelType.VEHICLE))
                .mapToInt(model -> Math.max(
                        model.is(ModelType.PARAGON) || model.is(ModelType.WALKER) ? model.base(Stat.W) : 1,
                        bulk ? model.rules().x(Rule.BULKY) : 1))
                .sum();
    }

    void score(int seat, int points) {
        if (points > 0) {
            put(state().toBuilder().setPoints(seat, state().getPoints(seat) + points));
        }
    }

    void pileIn(UnitCard unit, List<ModelCard> models) {
        new ContactMove(
                        battle,
                        unit,
                        foesOf(unit),
                        model -> CurrentStats.of(battle, model, Stat.I).value())
                .pileIn(models);
    }
}
