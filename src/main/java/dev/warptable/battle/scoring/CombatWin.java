package dev.warptable.battle.scoring;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Award;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Side;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Awards what special rules give the side that has won a combat. */
record CombatWin(Battle battle, Combat combat) {
    void score() {
        int seat = Battle.enemyOf(combat.getLoser());
        Side side = battle.side(seat);
        boolean first = !side.getAwardsList().contains(Award.AWARD_COMBAT);
        if (first) {
            battle.put(side.toBuilder().addAwards(Award.AWARD_COMBAT));
        }
        boolean uphill = isUphill(fighters(seat), fighters(combat.getLoser()));
        Stream<RuleContext> winners = battle.everInCombat(combat, seat).stream()
                .map(unit -> RuleContext.of(battle, unit)
                        .during(Circumstance.FIRST_WIN, first)
                        .during(Circumstance.AGAINST_THE_ODDS, uphill));
        Scores.forEachRule(battle, seat, Award.AWARD_COMBAT, Quantity.WINNING_POINTS, winners);
    }

    /** The seat's models as the Fight sub-phase began. */
    private List<ModelCard> fighters(int seat) {
        return combat.getModelsList().stream()
                .map(battle.lineup()::model)
                .filter(model -> model.seat() == seat)
                .toList();
    }

    private boolean isUphill(List<ModelCard> ours, List<ModelCard> theirs) {
        if (ours.isEmpty()) {
            return false;
        }
        int skill = CurrentStats.majority(ours, Stat.WS).base(Stat.WS);
        return theirs.size() > 2 * ours.size()
                || count(theirs, this::isCommander) > count(ours, this::isCommander)
                || count(theirs, model -> model.sheet().type() == ModelType.PARAGON) > 0
                || 2 * count(theirs, model -> model.base(Stat.WS) > skill) > theirs.size();
    }

    private boolean isCommander(ModelCard model) {
        return RuleContext.of(battle, model).may(Permission.COUNT_AS_COMMANDER);
    }

    private static long count(List<ModelCard> models, Predicate<ModelCard> test) {
        return models.stream().filter(test).count();
    }
}
