package dev.warptable.battle.rules;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.entry.Nearby;
import dev.warptable.battle.state.Battle;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Looks for the models that a condition wants nearby. */
record NearbyTest(RuleContext context, Nearby near) {
    /** @param model the affected model, if there is one */
    boolean holds(@Nullable ModelCard model) {
        Battle battle = context.battle();
        UnitCard own = context.self().unit();
        UnitCard origin = near.from() == Nearby.From.OTHER ? context.other().unit() : own;
        if (own == null || origin == null) {
            return false;
        }
        List<ModelCard> from = near.from() != Nearby.From.MODEL || model == null
                ? battle.present(origin)
                : battle.isPresent(model) ? List.of(model) : Lineup.NO_MODELS;
        int seat = near.to() == Nearby.Side.ENEMIES ? Battle.enemyOf(own.seat()) : own.seat();
        return near.inSight()
                ? battle.derives(
                        () -> isFound(seat, origin, from, battle.callbacks().sight(battle)))
                : isFound(seat, origin, from, (viewer, seen) -> true);
    }

    private boolean isFound(int seat, UnitCard origin, List<ModelCard> from, BiPredicate<ModelCard, ModelCard> sees) {
        Battle battle = context.battle();
        FilterTest filters = new FilterTest(battle);
        for (UnitCard unit : battle.lineup().units(seat)) {
            if (battle.onTable(unit)
                    && (unit != origin || near.to() == Nearby.Side.FRIENDS)
                    && filters.admits(near.unit(), Party.of(unit))
                    && battle.any(unit, each -> filters.admits(near.model(), each) && isNear(each, from, sees))) {
                return true;
            }
        }
        return false;
    }

    private double distance(ModelCard from, ModelCard to) {
        Battle battle = context.battle();
        return near.wholly() ? battle.base(from).furthestFrom(battle.base(to)) : battle.gap(from, to);
    }

    private boolean isNear(ModelCard model, List<ModelCard> from, BiPredicate<ModelCard, ModelCard> sees) {
        Battle battle = context.battle();
        for (int i = 0; i < from.size() && battle.isPresent(model); i++) {
            if ((near.within() == null || distance(from.get(i), model) <= near.within() * Plane.INCH)
                    && new FilterTest(battle).admits(near.by(), from.get(i))
                    && sees.test(from.get(i), model)) {
                return true;
            }
        }
        return near.within() == null && !near.inSight() && near.by().isEmpty();
    }
}
