package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Strike;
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
        return battle.inCombat(id, seat);
    }

    RuleContext context(UnitCard unit) {
        return RuleContext.of(battle, unit).inCombat(id);
    }

    RuleContext context(ModelCard model) {
        return RuleContext.of(battle, model).inCombat(id);
    }

    RuleContext context(ModelCard model, MeleeMode mode) {
        return RuleContext.of(battle, model, mode).inCombat(id).during(Circumstance.MELEE);
    }

    /** With the weapon that the model has declared. */
    RuleContext context(ModelCard model, Strike strike) {
        return context(model, battle.lineup().meleeMode(strike.getWeapon()))
                .during(Circumstance.CHANNELLING, strike.getEmpowered());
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
                .filter(model -> !model.vehicle() && !state().getDuellistsList().contains(model.id()))
                .toList();
    }

    /** The Active player's first. */
    List<Integer> seats() {
        return List.of(battle.activeSeat(), battle.reactiveSeat());
    }

    /** How many models the seat counts as. With {@code bulk}, a model counts as at least its bulk. */
    int numbers(int seat, boolean bulk) {
        return models(seat).stream()
                .filter(model -> !model.vehicle())
                .mapToInt(model -> Math.max(
                        context(model).value(Quantity.NUMBERS, 1),
                        bulk ? context(model).value(Quantity.BULK, 1) : 0))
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
