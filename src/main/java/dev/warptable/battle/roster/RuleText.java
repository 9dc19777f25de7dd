package dev.warptable.battle.roster;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.content.Names;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Special rules and traits as catalogues type them. */
final class RuleText {
    private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^(]*\\))");

    private static final Pattern SEVERAL = Pattern.compile(", ?| ?& ?| and ");

    private RuleText() {}

    /** The items of a comma list, which may be a dash or empty. */
    static List<String> list(String text) {
        return Arrays.stream(COMMA_OUTSIDE_BRACKETS.split(text, -1))
                .map(String::strip)
                .filter(item -> !Names.key(item).isEmpty())
                .toList();
    }

    static String name(String text) {
        int open = text.indexOf('(', 1);
        return (open < 0 ? text : text.substring(0, open))
                .replace("(", "")
                .replace(")", "")
                .strip();
    }

    /**
     * The first brackets hold X. Any after them name a weapon's mode, as in {@code Breaching (5+) (Maximal)}. Several
     * values, as in {@code Impact (IM & D)}, make a rule each.
     */
    static List<SpecialRule> parse(String text) {
        int open = text.indexOf('(', 1);
        int close = text.indexOf(')', open);
        RuleDefinition known = CoreRules.named(name(text));
        String name = known == null || Names.same(known.entry().name(), name(text))
                ? name(text)
                : known.entry().name();
        SpecialRule whole =
                new SpecialRule(name, open < 0 ? "" : text.substring(open + 1, close < 0 ? text.length() : close));
        List<SpecialRule> each = SEVERAL.splitAsStream(whole.argument())
                .map(x -> new SpecialRule(name, x.equals("Pinning") ? "Pinned" : x))
                .toList();
        return known != null && known.bind(whole) == null && each.stream().allMatch(rule -> known.bind(rule) != null)
                ? each
                : List.of(whole);
    }
}
