package dev.warptable.server.account;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import dev.warptable.engine.RefusedException;
import dev.warptable.server.limits.PasswordRates;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.store.id.Ids;
import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/** Hashes and checks passwords with bcrypt, on threads of its own so that guessing holds up nothing else. */
public final class Passwords {
    /** The binary logarithm of bcrypt's rounds. */
    public static final int COST = 12;

    private static final Pattern USERNAME = Pattern.compile("[a-z0-9][a-z0-9_.-]{1,31}");
    private static final BCrypt.Version VERSION = BCrypt.Version.VERSION_2B;

    private final HashQueue queue;
    private final PasswordRates rates;
    private final int cost;

    public Passwords(Workers workers, Rates rates, int cost) {
        this.queue = new HashQueue(workers);
        this.rates = rates.passwords;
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

    /**
     * Completes with the hash of a new password, if {@link PasswordPolicy} allows it.
     *
     * @param device the session or link that shows the account to be the sender's, or {@link Ids#NONE} for a guest
     */
    CompletableFuture<String> hash(Login login, long device, String username, String password) {
        PasswordPolicy.requireLength(password);
        if (device == Ids.NONE) {
            rates.spendOnRegistering(login.address);
        } else {
            rates.spendAsKnownDevice(username, device);
        }
        return inTurn(login, device, () -> {
            PasswordPolicy.requireHardToGuess(new String(normal(password)), username);
            return hash(password);
        });
    }

    private String hash(String password) {
        // bcrypt reads only 72 bytes, so a longer password is hashed first.
        return BCrypt.with(VERSION, LongPasswordStrategies.hashSha512(VERSION)).hashToString(cost, normal(password));
    }

    /** For a hello. Completes with the account's hash if the password fits it, and with an empty text if not. */
    CompletableFuture<String> check(Login login, String username, String password, String deviceKey) {
        return check(login, username, password, hash -> DeviceKeys.session(deviceKey, hash));
    }

    /** The same for a sender who is signed in to the account. */
    CompletableFuture<String> checkOwn(Login login, String password) {
        return check(
                login,
                login.player().username(),
                password,
                hash -> login.token().id());
    }

    private CompletableFuture<String> check(
            Login login, String username, String password, ToLongFunction<String> deviceByHash) {
        return login.store
                .submit(database -> database.players().passwordHash(username))
                .thenCompose(hash -> {
                    long device = deviceByHash.applyAsLong(hash);
                    if (device == Ids.NONE) {
                        rates.spendAsStranger(username, login.address);
                    } else {
                        rates.spendAsKnownDevice(username, device);
                    }
                    return inTurn(login, device, () -> fits(password, hash) ? hash : "");
                });
    }

    private CompletableFuture<String> inTurn(Login login, long device, Supplier<String> work) {
        return queue.run(new HashQueue.Sender(login.address, device != Ids.NONE), login.loop, work);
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
