package dev.warptable.server.input;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import java.util.regex.Pattern;

/** Checks the short texts that one player writes and others are shown. */
public final class Texts {
    // Controls, line breaks and overrides of writing direction would let a text rewrite what is around it.
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    // Spaces, format characters, marks with nothing to sit on, and the letters and signs that fonts draw as nothing.
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cf}\\p{M}\\u115F\\u1160\\u3164\\uFFA0\\u2800"
            + "\\u2065\\u180F\\uFFF0-\\uFFFC\\x{1D159}\\x{E0000}-\\x{E0FFF}]");

    private Texts() {}

    /** Like {@link #checked}, for a text that something is known by, so that it must show. */
    public static String visible(String what, String text, int longest) {
        if (shown(checked(what, text, longest)).isEmpty()) {
            throw RefusedException.malformed(
                    what + (text.isEmpty() ? " cannot be empty." : " needs a character that can be seen."));
        }
        return text;
    }

    /** Like {@link #visible}, for what a person is called, which may not pass for a deleted player's. */
    public static String name(String what, String text, int longest) {
        if (Lookalikes.passesForDeletedPlayer(shown(visible(what, text, longest)))) {
            throw RefusedException.malformed(what + " may not look like \"Deleted player\".");
        }
        return text;
    }

    private static String shown(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }

    /** Returns the text. {@code what} begins a refusal's sentence, as "A name" does. */
    public static String checked(String what, String text, int longest) {
        if (text.codePointCount(0, text.length()) > longest) {
            throw new RefusedException(
                    RefusalCode.REFUSAL_CODE_LIMIT, what + " may have at most " + longest + " characters.");
        }
        if (UNPRINTABLE.matcher(text).find()) {
            throw RefusedException.malformed(what + " may not hold control characters.");
        }
        return text;
    }
}
