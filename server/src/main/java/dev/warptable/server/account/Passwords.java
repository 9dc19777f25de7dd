package dev.warptable.server.account;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import dev.warptable.engine.RefusedException;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.limits.Workers;
import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** Hashes and checks passwords with bcrypt, on threads of its own so that guessing holds up nothing else. */
public final class Passwords {
    /** The binary logarithm of bcrypt's rounds. */
    public static final int COST = 12;

    private static final int SHORTEST = 8;
    private static final int LONGEST = 256;
    private static final Pattern USERNAME = Pattern.compile("[a-z0-9][a-z0-9_.-]{1,31}");
    private static final BCrypt.Version VERSION = BCrypt.Version.VERSION_2B;

    private final Workers workers;
    private final Rates rates;
    private final int cost;

    public Passwords(Workers workers, Rates rates, int cost) {
        this.workers = workers;
        this.rates = rates;
        this.cost = cost;
    }

    /** Usernames are plain ASCII and ignore case, so that none can pass for another. */
    static String username(String typed) {
        String username = typed.strip().toLowerCase(Locale.ROOT);
        if (!USERNAME.matcher(username).matches()) {
            throw RefusedException.malformed(
                    "A username has 2 to 32 characters: letters from a to z and digits, and after the first also _ . and -.");
        }
        return username;
    }

    CompletableFuture<String> hash(Login login, String password) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw RefusedException.malformed("A password has " + SHORTEST + " to " + LONGEST + " characters.");
        }
        rates.addressPasswords.of(login.address).spend();
        return workers.run(login.loop, () -> hash(password));
    }

    private String hash(String password) {
        // bcrypt reads only 72 bytes, so a longer password is hashed first.
        return BCrypt.with(VERSION, LongPasswordStrategies.hashSha512(VERSION)).hashToString(cost, normal(password));
    }

    /** Completes with the account's hash if the password fits it, and with an empty text if not. */
    CompletableFuture<String> check(Login login, String username, String password) {
        rates.addressPasswords.of(login.address).spend();
        rates.accountPasswords.of(username).spend();
        return login.store
                .submit(database -> database.players().passwordHash(username))
                .thenCompose(hash -> workers.run(login.loop, () -> fits(password, hash) ? hash : ""));
    }

    private boolean fits(String password, String hash) {
        if (hash.isEmpty()) {
            // An unknown username takes as long as a wrong password.
            hash(password);
            return false;
        }
        return BCrypt.verifyer(VERSION, LongPasswordStrategies.hashSha512(VERSION))
                .verify(normal(password), hash)
                .verified;
    }

    // Keyboards differ in how they write an accented letter.
    private static char[] normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC).toCharArray();
    }
}
