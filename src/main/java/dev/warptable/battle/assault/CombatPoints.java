package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.CombatPenalty;

/** Counts what each side of a combat scores. */
final class CombatPoints {
    private CombatPoints() {}

    /** Notes who is in the combat, unless that is done. Any of them who is then lost, by whatever cause, scores. */
    static void noteModels(Melee melee) {
        if (melee.state().getModelsCount() == 0) {
            Combat.Builder combat = melee.state().toBuilder().clearWounds();
            for (int seat : melee.seats()) {
                for (UnitCard unit : melee.units(seat)) {
                    for (ModelCard model : melee.battle().present(unit)) {
                        combat.addModels(model.id())
                                .addWounds(melee.battle().state(model).getWounds());
                    }
                }
            }
            for (UnitCard unit : melee.units(melee.battle().reactiveSeat())) {
                noteFelled(melee.battle(), unit, combat);
            }
            melee.put(combat);
        }
    }

    /** The seat's points, each under its cause. */
    static ModifiedStat of(Melee melee, int seat) {
        int enemy = Battle.enemyOf(seat);
        ModifiedStat points = ModifiedStat.plain(0)
                .plus("the challenge", melee.state().getPoints(seat))
                .plus("enemies slain", losses(melee, enemy))
                .plus("more models", numbers(melee, seat) > numbers(melee, enemy) ? 1 : 0);
        for (UnitCard unit : melee.units(seat)) {
            points = points.plus(
                    melee.context(unit).explain(Quantity.COMBAT_POINTS, 0).modifiers());
        }
        for (CombatPenalty bonus : melee.state().getBonusesList()) {
            points = points.plus(bonus.getSource(), bonus.getSeat() == seat ? bonus.getAmount() : 0);
        }
        return points;
    }

    private static int losses(Melee melee, int seat) {
        int losses = 0;
        for (int id : melee.state().getModelsList()) {
            ModelCard model = melee.battle().lineup().model(id);
            if (model.seat() == seat
                    && !melee.battle().isStanding(model)
                    && melee.context(model).may(Permission.SCORE_AS_CASUALTY)) {
                losses++;
            }
        }
        return losses;
    }

    private static int numbers(Melee melee, int seat) {
        return melee.count(melee.models(seat), Quantity.NUMBERS);
    }

    /** Those that the unit slew with a reaction score once. */
    private static void noteFelled(Battle battle, UnitCard unit, Combat.Builder combat) {
        if (battle.state(unit).getFelledCount() > 0) {
            combat.addAllModels(battle.state(unit).getFelledList());
            battle.put(unit, battle.state(unit).toBuilder().clearFelled());
        }
    }
}
