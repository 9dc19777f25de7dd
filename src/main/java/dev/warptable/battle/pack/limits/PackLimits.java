package dev.warptable.battle.pack.limits;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.FieldException;
import dev.warptable.content.Names;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The limits on a pack's values, and the checks that its records share. */
public final class PackLimits {
    /** For aliases, and for the rules, powers and layouts that one entry lists. */
    public static final int SHORT_LIST = 20;

    private static final int MAX_HITS = 30;
    private static final int TEXT_LENGTH = 1000;

    private PackLimits() {}

    public static void within(String field, int value, int min, int max) {
        require(value >= min && value <= max, field + " must be " + min + " to " + max + ", not " + value, field);
    }

    public static void count(String field, List<?> items, int min, int max) {
        String allowed = min == max ? Integer.toString(min) : min + " to " + max;
        require(
                items.size() >= min && items.size() <= max,
                "the number of " + field + " must be " + allowed + ", not " + items.size(),
                field);
    }

    /** Bounding both ends also bounds the dice, which a large negative bonus could otherwise hide. */
    public static void dice(String field, DiceExpression dice) {
        require(
                dice.min() >= 0 && dice.max() >= 1 && dice.max() <= MAX_HITS,
                field + " must be 0 to " + MAX_HITS + " on any roll, and " + dice + " gives " + dice.min() + " to "
                        + dice.max(),
                field);
    }

    public static void hits(DiceExpression hits) {
        dice("hits", hits);
    }

    /** Returns it fit to show. */
    public static String name(String field, String name) {
        require(
                name.length() <= ArmyLimits.NAME_LENGTH && !Names.key(name).isEmpty(),
                "a name needs a letter or a digit, and at most " + ArmyLimits.NAME_LENGTH + " characters",
                field);
        return Names.tidy(name);
    }

    public static List<String> names(String field, List<String> names) {
        count(field, names, 0, SHORT_LIST);
        return names.stream().map(name -> name(field, name)).toList();
    }

    public static void require(boolean holds, String otherwise, Object... path) {
        if (!holds) {
            throw new FieldException(otherwise, path);
        }
    }

    /** Returns the keys of the names. */
    public static List<String> keys(String field, List<String> names) {
        return names(field, names).stream().map(Names::key).toList();
    }

    /** Checks several lists, by their fields. */
    public static void shortLists(Map<String, List<?>> lists) {
        new TreeMap<>(lists).forEach((field, items) -> count(field, items, 0, SHORT_LIST));
    }

    /** Returns a few sentences fit to show. */
    public static String text(String field, String text) {
        require(text.length() <= TEXT_LENGTH, field + " may have at most " + TEXT_LENGTH + " characters", field);
        return Names.tidy(text);
    }
}
