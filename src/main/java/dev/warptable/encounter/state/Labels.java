package dev.warptable.encounter.state;

import dev.warptable.content.Names;
import dev.warptable.engine.RefusedException;
import org.jspecify.annotations.Nullable;

/** Checks and formats names and other text that every player will be shown. */
public final class Labels {
    private static final int MAX_NAME = 60;
    private static final int MAX_PROSE = 4000;

    private Labels() {}

    public static String name(String text) {
        String name = limited(Names.tidy(text), MAX_NAME);
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a name cannot be empty");
        }
        return name;
    }

    /** Returns a name such as "Cultist 2", kept short enough to be a name. */
    public static String numbered(String name, int number) {
        String suffix = " " + number;
        return Names.tidy(name.substring(0, Math.min(name.length(), MAX_NAME - suffix.length()))) + suffix;
    }

    /** Writes a number with its sign, such as "+10" or "-5". */
    public static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }

    /** Returns longer text, such as an introduction, as one line. */
    public static String prose(@Nullable String text) {
        return text == null ? "" : limited(Names.tidy(text), MAX_PROSE);
    }

    private static String limited(String text, int limit) {
        if (text.length() > limit) {
            throw new IllegalArgumentException(
                    RefusedException.quote(text) + " is longer than the limit of " + limit + " characters");
        }
        return text;
    }
}
