package dev.warptable.encounter.setup;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that files and players know by its name in plain words. */
public interface NamedEnum {
    String name();

    /** The name in lower-case words, such as "weapon skill". */
    @JsonValue
    default String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** The name in capitalised words, such as "Weapon Skill". */
    default String title() {
        char[] title = words().toCharArray();
        for (int i = 0; i < title.length; i++) {
            if (i == 0 || title[i - 1] == ' ') {
                title[i] = Character.toUpperCase(title[i]);
            }
        }
        return new String(title);
    }

    /** The constant with exactly these {@link #words}. */
    static <E extends Enum<E> & NamedEnum> E of(Class<E> type, String words) {
        return Enum.valueOf(type, words.toUpperCase(Locale.ROOT).replace(' ', '_'));
    }
}
