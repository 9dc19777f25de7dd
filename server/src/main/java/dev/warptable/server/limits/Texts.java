package dev.warptable.server.limits;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import java.util.regex.Pattern;

/** Checks the short texts that one player writes and others are shown. */
public final class Texts {
    // Controls, line breaks and overrides of writing direction would let a text rewrite what is around it.
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Texts() {}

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
