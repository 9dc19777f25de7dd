package dev.warptable.battle.army.stat;

import dev.warptable.content.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Characteristics as people print them: {@code 7}, {@code 7"}, {@code 3+}, {@code 4++} or a dash. */
public final class StatText {
    private static final Pattern NONE = Pattern.compile("[-–—−]?");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,9}) ?(?:\\+{1,2}|[\"”″]|'')?");

    private StatText() {}

    public static boolean isNone(String text) {
        return NONE.matcher(Names.tidy(text)).matches();
    }

    public static boolean isNumber(String text) {
        return NUMBER.matcher(Names.tidy(text)).matches();
    }

    public static String of(int value) {
        return value == 0 ? "-" : Integer.toString(value);
    }

    public static int number(String what, String text) {
        if (isNone(text)) {
            return 0;
        }
        Matcher number = NUMBER.matcher(Names.tidy(text));
        if (!number.matches()) {
            throw new IllegalArgumentException(what + " must be a whole number or \"-\", not '" + text + "'");
        }
        return Integer.parseInt(number.group(1));
    }
}
