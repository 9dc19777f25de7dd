package dev.warptable.server.account;

import com.nulabinc.zxcvbn.StandardDictionaries;
import com.nulabinc.zxcvbn.StandardKeyboards;
import com.nulabinc.zxcvbn.Zxcvbn;
import com.nulabinc.zxcvbn.ZxcvbnBuilder;
import dev.warptable.engine.RefusedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a new password must be. Signing in never asks, so a password that was set under other rules still works. */
final class PasswordPolicy {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 256;
    private static final int FEWEST_BESIDE_NAMES = 6;
    private static final String PRODUCT = "warp.table";
    private static final Pattern SEPARATOR = Pattern.compile("[_.-]+");

    // zxcvbn's score for a million guesses or more.
    private static final int LOWEST_SCORE = 2;
    // Its cost grows faster than the length, and no common password is longer.
    private static final int MEASURED_CHARACTERS = 32;

    /** Loaded when a password is first set, since it takes 3 MiB. */
    private static final class Estimator {
        static final Zxcvbn COMMON = load();

        private static Zxcvbn load() {
            try {
                return new ZxcvbnBuilder()
                        .dictionary(StandardDictionaries.PASSWORDS_LOADER.load())
                        .keyboards(StandardKeyboards.loadAllKeyboards())
                        .build();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private PasswordPolicy() {}

    static void requireLength(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw RefusedException.malformed("A password has " + SHORTEST + " to " + LONGEST + " characters.");
        }
    }

    /** Too slow for an event loop. */
    static void requireHardToGuess(String password, String username) {
        String names = Stream.of(username, PRODUCT)
                .map(name -> SEPARATOR.matcher(name).replaceAll("[ _.-]?"))
                .collect(Collectors.joining("|"));
        if (password.toLowerCase(Locale.ROOT).replaceAll(names, "").length() < FEWEST_BESIDE_NAMES) {
            throw tooEasy("is little more than your username or \"Warptable\"");
        }
        String measured = password.substring(0, Math.min(password.length(), MEASURED_CHARACTERS));
        if (Estimator.COMMON.measure(measured, List.of(username, "warptable")).getScore() < LOWEST_SCORE) {
            throw tooEasy("is a common one, or follows a common pattern");
        }
    }

    private static RefusedException tooEasy(String why) {
        return RefusedException.malformed("That password " + why + ". Try a few unrelated words.");
    }
}
