package dev.warptable.content;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Some dice of one kind plus a number, such as {@code 2D6+1}. A fixed number has no dice and no sides. */
public record DiceExpression(int count, int sides, int bonus) {
    public static final int MAX_COUNT = 100;
    public static final int MAX_SIDES = 1000;
    public static final int MAX_BONUS = 10_000;

    private static final Pattern FIXED = Pattern.compile("[+-]?\\d{1,9}");
    private static final Pattern DICE =
            Pattern.compile("(?:([+-]?\\d{1,9}) ?\\+ ?)?(\\d{1,9})?D(\\d{1,9})(?: ?([+-]) ?(\\d{1,9}))?");

    public DiceExpression {
        if (count < 0 || count > MAX_COUNT || (count == 0 && sides != 0)) {
            throw new IllegalArgumentException("a roll has 1 to " + MAX_COUNT + " dice, not " + count);
        }
        if (count > 0 && (sides < 2 || sides > MAX_SIDES)) {
            throw new IllegalArgumentException("a die has 2 to " + MAX_SIDES + " sides, not " + sides);
        }
        if (bonus < -MAX_BONUS || bonus > MAX_BONUS) {
            throw new IllegalArgumentException(bonus + " is beyond the limit of " + MAX_BONUS + " for a roll");
        }
    }

    public static DiceExpression fixed(int value) {
        return new DiceExpression(0, 0, value);
    }

    /** Reads {@code 2}, {@code D3}, {@code 2d10+3} or {@code 6+D3}; anything else is an illegal argument. */
    @JsonCreator
    public static DiceExpression parse(String text) {
        String plain = Names.tidy(text).toUpperCase(Locale.ROOT).replace('−', '-');
        if (FIXED.matcher(plain).matches()) {
            return fixed(Integer.parseInt(plain));
        }
        Matcher dice = DICE.matcher(plain);
        if (!dice.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a number or dice such as D3 or 2D6+1");
        }
        int before = dice.group(1) == null ? 0 : Integer.parseInt(dice.group(1));
        int count = dice.group(2) == null ? 1 : Integer.parseInt(dice.group(2));
        int after = dice.group(4) == null ? 0 : Integer.parseInt(dice.group(4) + dice.group(5));
        return new DiceExpression(count, Integer.parseInt(dice.group(3)), before + after);
    }

    public boolean isFixed() {
        return count == 0;
    }

    public int min() {
        return count + bonus;
    }

    public int max() {
        return count * sides + bonus;
    }

    @JsonValue
    @Override
    public String toString() {
        if (isFixed()) {
            return Integer.toString(bonus);
        }
        String dice = (count == 1 ? "" : Integer.toString(count)) + "D" + sides;
        return bonus == 0 ? dice : dice + (bonus > 0 ? "+" : "") + bonus;
    }
}
