package dev.warptable.battle.rules.bound;

import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.entry.Amount;
import dev.warptable.battle.rules.hook.Hook;
import dev.warptable.battle.rules.hook.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that a model or a weapon is printed with, sorted by hook. Of two with one name, the stronger counts. */
public final class SpecialRules {
    // One class of list throughout, since a loop that meets only one is compiled several times better.
    private static final List<BoundClause> NO_CLAUSES = new ArrayList<>(0);

    private record Clauses(List<BoundClause> list) {}

    private final List<BoundRule> rules = new ArrayList<>();
    private final @Nullable Clauses[] byHook = new Clauses[Hook.count()];
    private final int[] ranges;

    public SpecialRules(List<BoundRule> listed) {
        for (BoundRule rule : listed) {
            rules.removeIf(weaker -> rule.isSameRule(weaker) && rule.isStrongerThan(weaker));
            if (rules.stream().noneMatch(rule::isSameRule)) {
                rules.add(rule);
            }
        }
        clauses().forEach(clause -> {
            if (byHook[clause.hookIndex()] == null) {
                byHook[clause.hookIndex()] = new Clauses(new ArrayList<>(1));
            }
            at(clause.hookIndex()).add(clause);
        });
        ranges = clauses()
                .flatMap(clause -> clause.clause().conditions())
                .flatMap(condition -> Stream.ofNullable(condition.within()))
                .mapToInt(inches -> inches * Plane.INCH)
                .distinct()
                .toArray();
    }

    public List<BoundRule> rules() {
        return rules;
    }

    public Stream<BoundClause> clauses() {
        return rules.stream().flatMap(rule -> rule.clauses().stream());
    }

    /** The clauses at the hook of that index. Callers must not change the list. */
    public List<BoundClause> at(int hook) {
        Clauses clauses = byHook[hook];
        return clauses == null ? NO_CLAUSES : clauses.list;
    }

    /** Whether any clause is at the hook, whatever its conditions. */
    public boolean speaksOf(Hook hook) {
        return !at(hook.index()).isEmpty();
    }

    /** The most that any clause adds to the quantity or raises it to, whatever its conditions: for estimates. */
    public int most(Quantity quantity) {
        return !speaksOf(quantity)
                ? 0
                : at(quantity.index()).stream()
                        .map(BoundClause::clause)
                        .flatMap(clause -> Stream.of(clause.base(), clause.add(), clause.set(), clause.atLeast()))
                        .filter(Objects::nonNull)
                        .map(Amount::number)
                        .reduce(0, Math::max);
    }

    /** How many of its conditions on range hold across the gap. Two gaps with the same count are alike to these rules. */
    public int rangeBand(double gap) {
        int band = 0;
        for (int range : ranges) {
            band += gap <= range ? 1 : 0;
        }
        return band;
    }
}
