package dev.warptable.battle.rules;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.bound.BoundClause;
import dev.warptable.battle.rules.entry.Amount;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Rolls;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The clauses that modify one quantity now, and their arithmetic: base, times, halve, add and plus; then set, floor,
 * atLeast and atMost.
 *
 * @param context the moment on which their amounts depend; null only if there are no clauses
 */
public record Modifiers(
        Quantity.Scale scale,
        List<BoundClause> clauses,
        @Nullable RuleContext context) {
    static final Modifiers NONE = new Modifiers(Quantity.Scale.NUMBER, Lineup.plainList(List.of()), null);

    private static final int BEST_FACE = 2;
    // However many rules a pack stacks, they make no more dice than an army could print.
    private static final int MOST_TIMES = 4;

    public ModifiedStat apply(ModifiedStat usual) {
        return bound(shift(usual));
    }

    /** The first half, after which a procedure may add modifiers of its own. */
    public ModifiedStat shift(ModifiedStat usual) {
        if (clauses.isEmpty()) {
            return usual;
        }
        boolean number = scale == Quantity.Scale.NUMBER;
        ModifiedStat based = each(usual, Clause::base, number ? Math::max : Math::min);
        ModifiedStat value = eachFixed(
                based,
                Clause::times,
                (now, times) -> number ? limited(usual, now * times) : times > 1 ? BEST_FACE : now);
        value = eachFixed(
                value,
                clause -> clause.halve() == null ? null : clause.halve() == Clause.Rounding.UP ? 1 : 0,
                (now, up) -> (now + up) / 2);
        if (scale == Quantity.Scale.FACE && value.unbounded() >= Rolls.NEVER) {
            return value;
        }
        int before = value.unbounded();
        ModelCard model = Objects.requireNonNull(context).self().model();
        for (int i = 0; i < clauses.size(); i++) {
            Clause clause = clauses.get(i).clause();
            int amount = (clause.add() == null ? 0 : amount(clauses.get(i), clause.add()))
                    + (clause.plus() == null || model == null ? 0 : model.base(clause.plus()));
            value = value.plus(clauses.get(i).rule().source(), number ? amount : -amount);
        }
        return number
                ? value.within(Integer.MIN_VALUE, limited(usual, value.unbounded()))
                : value.within(Math.min(before, BEST_FACE), Rolls.NEVER);
    }

    private static int limited(ModifiedStat usual, int value) {
        return Math.min(value, MOST_TIMES * usual.value() + 2 * ArmyLimits.STAT);
    }

    /** The second half. */
    public ModifiedStat bound(ModifiedStat shifted) {
        if (clauses.isEmpty()) {
            return shifted;
        }
        ModifiedStat value = each(shifted, Clause::set, (now, set) -> set);
        value = eachFixed(value, Clause::floor, (now, floor) -> Math.max(now, Math.min(shifted.base(), floor)));
        value = each(value, Clause::atLeast, Math::max);
        return each(value, Clause::atMost, Math::min);
    }

    private int amount(BoundClause clause, Amount amount) {
        return amount.isFixed()
                ? amount.number()
                : new Amounts(
                                Objects.requireNonNull(context),
                                clause.bearer() == 0
                                        ? null
                                        : context.battle().lineup().model(clause.bearer()))
                        .of(amount);
    }

    private ModifiedStat each(
            ModifiedStat before, Function<Clause, @Nullable Amount> operand, IntBinaryOperator operation) {
        ModifiedStat value = before;
        for (int i = 0; i < clauses.size(); i++) {
            Amount given = operand.apply(clauses.get(i).clause());
            if (given != null) {
                value = value.setTo(
                        clauses.get(i).rule().source(),
                        operation.applyAsInt(value.unbounded(), amount(clauses.get(i), given)));
            }
        }
        return value;
    }

    private ModifiedStat eachFixed(
            ModifiedStat before, Function<Clause, @Nullable Integer> operand, IntBinaryOperator operation) {
        ModifiedStat value = before;
        for (int i = 0; i < clauses.size(); i++) {
            Integer given = operand.apply(clauses.get(i).clause());
            if (given != null) {
                value = value.setTo(clauses.get(i).rule().source(), operation.applyAsInt(value.unbounded(), given));
            }
        }
        return value;
    }
}
