package dev.warptable.battle.rules;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;

/** Tests the conditions that measure between the nearest models of whole units. */
final class UnitGaps {
    private UnitGaps() {}

    /** For units that are not on the table, as in an estimate, the context's range stands for the gap. */
    static boolean areApart(RuleContext context, int inches) {
        Battle battle = context.battle();
        UnitCard unit = context.self().unit();
        UnitCard other = context.other().unit();
        if (unit == null || other == null) {
            return false;
        }
        double gap = gap(battle, unit, other);
        return (Double.isFinite(gap) ? gap : context.range()) >= inches * Plane.INCH;
    }

    static boolean isNearestEnemy(RuleContext context) {
        Battle battle = context.battle();
        UnitCard unit = context.self().unit();
        UnitCard other = context.other().unit();
        if (unit == null || other == null || unit.seat() == other.seat()) {
            return false;
        }
        double gap = gap(battle, unit, other);
        for (UnitCard enemy : battle.lineup().units(other.seat())) {
            if (gap(battle, unit, enemy) < gap) {
                return false;
            }
        }
        return true;
    }

    private static double gap(Battle battle, UnitCard unit, UnitCard other) {
        double gap = Double.POSITIVE_INFINITY;
        for (ModelCard model : battle.present(unit)) {
            gap = Math.min(gap, battle.gap(model, other));
        }
        return gap;
    }
}
