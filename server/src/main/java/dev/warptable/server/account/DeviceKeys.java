package dev.warptable.server.account;

import dev.warptable.server.store.id.Ids;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A device key shows that its holder once had a session under an account's present password. It is the session's id,
 * signed with the password's hash, whose random salt only the store knows. So none is stored, and a new password ends all.
 */
final class DeviceKeys {
    private static final String ALGORITHM = "HmacSHA256";

    private DeviceKeys() {}

    static String of(long session, String passwordHash) {
        try {
            Mac signer = Mac.getInstance(ALGORITHM);
            signer.init(new SecretKeySpec(bytes(passwordHash), ALGORITHM));
            String id = Ids.text(session);
            return id + "." + HexFormat.of().formatHex(signer.doFinal(bytes(id)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
        }
    }

    /** The session that the key was given to, or {@link Ids#NONE} if it is no key for that hash. */
    static long session(String key, String passwordHash) {
        long claimed = Ids.parse(key.substring(0, Math.max(0, key.indexOf('.'))));
        return claimed != Ids.NONE
                        && !passwordHash.isEmpty()
                        && MessageDigest.isEqual(bytes(of(claimed, passwordHash)), bytes(key))
                ? claimed
                : Ids.NONE;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
