package dev.warptable.battle.card;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.WeaponStat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The enforced special rules of a model or weapon. Of two with one name, the stronger counts. */
@SuppressWarnings("EnumOrdinal") // Read for every die, so the values are an array that needs no boxing.
public final class SpecialRules {
    /** A target that no D6 reaches. */
    public static final int NEVER = 7;

    private static final int ABSENT = -1;
    private static final int KINDS = Rule.values().length;

    public static final SpecialRules NONE = new SpecialRules(List.of());

    private final List<SpecialRule> listed;
    private final int[] values = new int[KINDS];

    SpecialRules(List<SpecialRule> rules) {
        listed = rules;
        Arrays.fill(values, ABSENT);
        for (SpecialRule special : rules) {
            Rule rule = special.rule();
            if (rule != null) {
                int x = special.x();
                values[rule.ordinal()] = rule.needsAFace() ? Math.min(on(rule), x) : Math.max(x(rule), x);
            }
        }
    }

    public SpecialRules with(SpecialRule rule) {
        return new SpecialRules(Stream.concat(listed.stream(), Stream.of(rule)).toList());
    }

    public boolean has(Rule rule) {
        return values[rule.ordinal()] != ABSENT;
    }

    /** Returns the rule's X, or zero without the rule. */
    public int x(Rule rule) {
        return Math.max(0, values[rule.ordinal()]);
    }

    /** The face that a rule such as Shred (5+) needs, or {@link #NEVER} without it. */
    public int on(Rule rule) {
        return has(rule) ? values[rule.ordinal()] : NEVER;
    }

    /** Every variant of a rule whose X is a name. */
    public List<SpecialRule> variants(Rule rule) {
        return has(rule)
                ? listed.stream().filter(special -> special.rule() == rule).toList()
                : List.of();
    }

    /** Whether it has a variant such as Impact (S) for this characteristic. */
    public boolean improves(Rule rule, WeaponStat stat) {
        return has(rule) && variants(rule).stream().anyMatch(special -> special.stat() == stat);
    }
}
