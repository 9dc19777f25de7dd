package dev.warptable.battle.state;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The enforced special rules of a model or weapon. Of two with one name, the stronger counts. */
public final class SpecialRules {
    /** A target that no D6 reaches. */
    public static final int NEVER = 7;

    private static final Set<Rule> ROLLED = EnumSet.of(
            Rule.AUTO_REPAIR,
            Rule.BREACHING,
            Rule.CRITICAL_HIT,
            Rule.EXPLODES,
            Rule.FEEL_NO_PAIN,
            Rule.POISONED,
            Rule.PRECISION,
            Rule.RENDING,
            Rule.SHRED,
            Rule.SHROUDED);

    public static final SpecialRules NONE = new SpecialRules(List.of());

    private final Map<Rule, Integer> values = new EnumMap<>(Rule.class);

    SpecialRules(List<SpecialRule> rules) {
        rules.forEach(this::add);
    }

    private void add(SpecialRule special) {
        Rule rule = special.rule();
        if (rule == null) {
            return;
        }
        if (ROLLED.contains(rule)) {
            values.merge(rule, special.x() == 0 ? 6 : special.x(), Math::min);
        } else {
            values.merge(rule, special.x(), Math::max);
        }
    }

    public SpecialRules with(SpecialRule rule) {
        SpecialRules more = new SpecialRules(List.of());
        more.values.putAll(values);
        more.add(rule);
        return more;
    }

    public boolean has(Rule rule) {
        return values.containsKey(rule);
    }

    /** Zero without the rule. */
    public int x(Rule rule) {
        return values.getOrDefault(rule, 0);
    }

    /** The face that a rule such as Shred (5+) needs, or {@link #NEVER} without it. */
    public int on(Rule rule) {
        return values.getOrDefault(rule, NEVER);
    }
}
