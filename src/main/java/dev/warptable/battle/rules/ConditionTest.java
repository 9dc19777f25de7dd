package dev.warptable.battle.rules;

import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.entry.Condition;
import dev.warptable.battle.rules.entry.UnitFilter;
import dev.warptable.battle.rules.entry.WeaponFilter;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.state.Battle;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Turn;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests conditions at one moment of play.
 *
 * @param bearer the model that has the rule, which also stands for the affected model when a whole unit is asked about
 */
record ConditionTest(RuleContext context, @Nullable ModelCard bearer) {
    boolean passes(List<Condition> when, List<Condition> unless) {
        for (int i = 0; i < when.size(); i++) {
            if (!holds(when.get(i))) {
                return false;
            }
        }
        for (int i = 0; i < unless.size(); i++) {
            if (holds(unless.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(Condition condition) {
        Party self = context.self();
        Party other = context.other();
        FilterTest filters = new FilterTest(context.battle(), context);
        return isDuring(condition.during())
                && isDeclaring(condition.reaction())
                && reaches(context.hitRoll(), condition.hitRoll())
                && reaches(context.woundRoll(), condition.woundRoll())
                && filters.admits(condition.model(), self.model() == null ? bearer : self.model())
                && filters.admits(condition.bearer(), bearer)
                && filters.admits(condition.otherModel(), other.model())
                && filters.admits(condition.unit(), self)
                && filters.admits(condition.other(), other)
                && isWielded(condition.weapon())
                && isInTime(condition)
                && (condition.within() == null || range() <= condition.within() * Plane.INCH)
                && (condition.apart() == 0 || UnitGaps.areApart(context, condition.apart()))
                && (!condition.nearest() || UnitGaps.isNearestEnemy(context))
                && (condition.combat() == null || isFighting(condition.combat(), filters))
                && (condition.side() == null || filters.admits(condition.side(), context.sideInCombat()))
                && (!condition.carrying() || isCarrying())
                && (!condition.inSight() || seesOther(condition.within()))
                && isInArmies(condition, filters)
                && (condition.near() == null
                        || new NearbyTest(context, condition.near())
                                .holds(self.model() == null ? bearer : self.model()))
                && (condition.positive() == null || new Amounts(context, bearer).of(condition.positive()) > 0)
                && (condition.outnumbered() == 0 || Headcounts.isOutnumbered(context, condition.outnumbered()))
                && ((condition.minFirers() == 0 && condition.minShots() == 0)
                        || Headcounts.firesInGroup(context, condition.minFirers(), condition.minShots()));
    }

    /** The enemies' models count together, and any one of their units may give the states and the name. */
    private boolean isFighting(UnitFilter filter, FilterTest filters) {
        Party enemies = context.enemiesInCombat();
        if (filters.admits(filter, enemies)) {
            return true;
        }
        List<UnitCard> units = enemies.models() == null ? List.of() : context.opponents();
        for (int i = 1; i < units.size(); i++) {
            if (filters.admits(filter, new Party(units.get(i), null, enemies.models(), null, Party.NO_RULES))) {
                return true;
            }
        }
        return false;
    }

    private boolean isCarrying() {
        UnitCard unit = context.self().unit();
        return unit != null
                && context.battle().passengers(unit).contains(context.other().unit());
    }

    private boolean seesOther(@Nullable Integer inches) {
        Battle battle = context.battle();
        UnitCard unit = context.self().unit();
        UnitCard other = context.other().unit();
        double range = inches == null ? Double.POSITIVE_INFINITY : inches * Plane.INCH;
        return unit != null
                && other != null
                && battle.derives(() -> {
                    BiPredicate<ModelCard, ModelCard> sees = battle.callbacks().sight(battle);
                    return battle.present(unit).stream()
                            .anyMatch(viewer -> battle.present(other).stream()
                                    .anyMatch(seen -> battle.gap(viewer, seen) <= range && sees.test(viewer, seen)));
                });
    }

    private boolean isInArmies(Condition condition, FilterTest filters) {
        UnitCard unit = context.self().unit();
        return (condition.army() == null && condition.enemyArmy() == null)
                || (unit != null
                        && filters.isListed(condition.army(), unit.seat())
                        && filters.isListed(condition.enemyArmy(), Battle.enemyOf(unit.seat())));
    }

    private boolean isDuring(List<Circumstance> any) {
        for (int i = 0; i < any.size(); i++) {
            if (context.isDuring(any.get(i))) {
                return true;
            }
        }
        return any.isEmpty();
    }

    private boolean isDeclaring(List<String> any) {
        return any.isEmpty() || (context.reaction() != null && Names.among(context.reaction(), any));
    }

    private static boolean reaches(int die, @Nullable Integer least) {
        return least == null || (die > 0 && die >= least);
    }

    private boolean isWielded(@Nullable WeaponFilter filter) {
        WeaponProfile profile = context.self().weapon() == null
                ? context.other().profile()
                : context.self().profile();
        return filter == null || (profile != null && filter.admits(profile));
    }

    private boolean isInTime(Condition condition) {
        if (condition.phase().isEmpty()
                && condition.subPhase().isEmpty()
                && condition.ownTurn() == null
                && condition.fromTurn() == 0
                && condition.untilTurn() == null
                && !condition.lastTurn()) {
            return true;
        }
        Turn turn = context.battle().turn();
        UnitCard unit = context.self().unit();
        return (condition.phase().isEmpty() || condition.phase().contains(turn.getPhase()))
                && (condition.subPhase().isEmpty() || condition.subPhase().contains(turn.getSubPhase()))
                && (condition.ownTurn() == null
                        || (unit != null && condition.ownTurn() == (unit.seat() == turn.getActiveSeat())))
                && (!condition.lastTurn()
                        || (turn.getBattleTurn() >= context.battle().lastBattleTurn()
                                && turn.getActiveSeat() != turn.getFirstSeat()))
                && turn.getBattleTurn() >= condition.fromTurn()
                && (condition.untilTurn() == null || turn.getBattleTurn() <= condition.untilTurn());
    }

    private double range() {
        Battle battle = context.battle();
        UnitCard unit = context.self().unit();
        UnitCard other = context.other().unit();
        ModelCard model = context.self().model();
        if (!Double.isNaN(context.range())) {
            return context.range();
        } else if (unit == null || other == null) {
            return Double.POSITIVE_INFINITY;
        }
        return (model == null ? battle.present(unit) : List.of(model))
                .stream()
                        .filter(battle::isPresent)
                        .mapToDouble(each -> battle.gap(each, other))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY);
    }
}
