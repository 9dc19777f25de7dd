package dev.warptable.battle.army;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A special rule as an army lists it, such as {@code Breaching (5+)}. What it does is in the entry of its name. */
public final class SpecialRule {
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})(\\.5)?");

    private final String name;
    private final String argument;
    private final int x;

    /** Makes a rule from its name and its argument, which is the text between the brackets, or empty. */
    public SpecialRule(String name, String argument) {
        this.name = ArmyLimits.name(name);
        this.argument = ArmyLimits.optionalName(argument);
        if (name.contains("(") || name.contains(")")) {
            throw new IllegalArgumentException("'" + name + "' is not a rule such as Pistol or Breaching (5+)");
        }
        Matcher number = NUMBER.matcher(argument);
        x = number.find() ? Integer.parseInt(number.group(1)) + (number.group(2) == null ? 0 : 1) : 0;
    }

    @JsonCreator
    public static SpecialRule parse(String text) {
        String whole = text.strip();
        int open = whole.indexOf('(');
        return open < 0 || !whole.endsWith(")")
                ? new SpecialRule(whole, "")
                : new SpecialRule(whole.substring(0, open), whole.substring(open + 1, whole.length() - 1));
    }

    public String name() {
        return name;
    }

    public String argument() {
        return argument;
    }

    /** The number in the argument, with a half rounded up, or 0. */
    public int x() {
        return x;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpecialRule that && name.equals(that.name) && argument.equals(that.argument);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + argument.hashCode();
    }

    @JsonValue
    @Override
    public String toString() {
        return argument.isEmpty() ? name : name + " (" + argument + ")";
    }
}
