package dev.warptable.content;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Matches names that people spell in slightly different ways. */
public final class Names {
    private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\\u200c\\u200d]]");

    private Names() {}

    /** The letters and digits of a name in lower case, without accents: {@code Mind-Burst} is {@code mindburst}. */
    public static String key(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD);
        var key = new StringBuilder(plain.length());
        for (int i = 0; i < plain.length(); i++) {
            char c = Character.toLowerCase(plain.charAt(i));
            if (c == 'æ') {
                key.append("ae");
            } else if (Character.isLetterOrDigit(c) && c != 'ʼ') {
                key.append(c);
            }
        }
        return key.toString();
    }

    /** Whether two names have the same {@link #key}. Cheap enough to ask in the middle of a rule. */
    public static boolean same(String a, String b) {
        if (a.equals(b)) {
            return true;
        }
        char first = asciiInitial(a);
        char other = asciiInitial(b);
        return (first == other || first == 0 || other == 0) && key(a).equals(key(b));
    }

    /** A constant in lower-case words, less the type's name that protobuf puts first: {@code start phase}. */
    public static String of(Enum<?> constant) {
        String type = constant.getDeclaringClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_");
        return constant.name()
                .replaceFirst("(?i)^" + type + "_", "")
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ');
    }

    public static boolean among(String name, Iterable<String> names) {
        for (String other : names) {
            if (same(name, other)) {
                return true;
            }
        }
        return false;
    }

    /** The constant of that name, if any. */
    public static <E extends Enum<?>> @Nullable E constant(E[] constants, String name) {
        for (E constant : constants) {
            if (same(constant.name(), name)) {
                return constant;
            }
        }
        return null;
    }

    /** A name fit to show: one line, single spaces, no control characters. */
    public static String tidy(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        return GAPS.matcher(INVISIBLE.matcher(composed).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }

    private static char asciiInitial(String name) {
        char c = name.isEmpty() ? 0 : Character.toLowerCase(name.charAt(0));
        return c >= 'a' && c <= 'z' ? c : 0;
    }
}
