package dev.warptable.battle.roster;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.ArgumentKind;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Special rules and traits as catalogues type them. A core rule comes out under its entry's name. */
final class RuleText {
    private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^(]*\\))");
    private static final Pattern SEVERAL = Pattern.compile(", ?| ?& ?| and ");

    /** A name, its X, any brackets that name a weapon's mode, and the rest. A bracket may be stray or left open. */
    private static final Pattern PARTS =
            Pattern.compile("\\(?([^(]*)(?:\\(([^)]*)\\)?(?: ?\\([^()]*\\)){0,4}[ .;]*(.*))?");

    private static final Pattern PLUS_FIRST = Pattern.compile("^\\+(\\d)$");

    private RuleText() {}

    /** The items of a comma list, which may be a dash or empty. */
    static List<String> list(String text) {
        return Arrays.stream(COMMA_OUTSIDE_BRACKETS.split(text, -1))
                .map(String::strip)
                .filter(item -> !Names.key(item).isEmpty())
                .toList();
    }

    /** Whether it is one mode's, as in {@code Breaching (5+) (Maximal)}. */
    static boolean namesMode(String text) {
        return text.contains(") (");
    }

    /** The rules of a weapon's comma list. */
    static List<SpecialRule> parseList(String text) {
        return list(text).stream().flatMap(item -> parse(item).stream()).toList();
    }

    /**
     * Usually one rule, and none if the text has no name. A core rule that follows X, as in {@code Shred (4+) Reaping
     * Blow (2)}, has lost its comma. Anything else there is a condition that play cannot test, so the whole text
     * becomes the name of a rule that is not enforced.
     */
    static List<SpecialRule> parse(String written) {
        // Prose in the place of a rule is listed by its beginning, and does not spoil the roster.
        String text = written.substring(0, Math.min(written.length(), ArmyLimits.NAME_LENGTH));
        Matcher parts = parts(text);
        String name = name(parts);
        // A list builder writes "None" for an option that was declined.
        if (name.isEmpty() || Names.same(text, "None")) {
            return List.of();
        }
        String rest = parts.group(3) == null ? "" : parts.group(3);
        if (!rest.isEmpty() && CoreRules.named(name(parts(rest))) == null) {
            return List.of(new SpecialRule(text.replace('(', '[').replace(')', ']'), ""));
        }
        List<SpecialRule> rules = new ArrayList<>(
                rules(name, parts.group(2) == null ? "" : parts.group(2).strip()));
        rules.addAll(parse(rest));
        return rules;
    }

    private static Matcher parts(String text) {
        Matcher parts = PARTS.matcher(text);
        parts.lookingAt();
        return parts;
    }

    private static String name(Matcher parts) {
        return parts.group(1).replace(")", "").strip();
    }

    /** Several values, as in {@code Impact (IM & D)}, make a rule each. */
    private static List<SpecialRule> rules(String written, String x) {
        RuleDefinition known = CoreRules.named(written);
        if (known == null) {
            return withoutBrackets(written, x);
        }
        String name = Names.same(known.entry().name(), written)
                ? written
                : known.entry().name();
        SpecialRule whole = new SpecialRule(name, x);
        List<SpecialRule> each = SEVERAL.splitAsStream(x)
                .map(value -> new SpecialRule(name, mended(value, known)))
                .toList();
        return known.bind(whole) == null && each.stream().allMatch(rule -> known.bind(rule) != null)
                ? each
                : List.of(whole);
    }

    private static String mended(String x, RuleDefinition rule) {
        if (rule.entry().x() == ArgumentKind.FACE) {
            return PLUS_FIRST.matcher(x).replaceFirst("$1+");
        }
        return rule.entry().x() == ArgumentKind.STATUS && Names.same(x, "Pinning") ? "Pinned" : x;
    }

    /** {@code Heavy RS} is {@code Heavy (RS)}. Where X may be any name, a last word proves nothing. */
    private static List<SpecialRule> withoutBrackets(String written, String inBrackets) {
        int gap = written.lastIndexOf(' ');
        RuleDefinition known = gap < 0 ? null : CoreRules.named(written.substring(0, gap));
        if (known != null && known.entry().x() != null && known.entry().x() != ArgumentKind.NAME) {
            SpecialRule rule = new SpecialRule(known.entry().name(), written.substring(gap + 1));
            if (known.bind(rule) != null) {
                return List.of(rule);
            }
        }
        return List.of(new SpecialRule(written, inBrackets));
    }
}
