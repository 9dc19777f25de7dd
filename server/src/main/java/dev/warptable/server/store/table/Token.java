package dev.warptable.server.store.table;

import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * A secret that the store knows only by its hash.
 *
 * @param player {@code Ids#NONE} for an administrator link, whose account is yet to be made
 * @param requestId the request that made an API token, or by which a session last changed the password
 * @param renewedMillis when a session's life last began anew, or zero if that is yet to be recorded
 */
public record Token(
        long id, Kind kind, long player, String label, long requestId, long createdMillis, long renewedMillis) {
    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Stored by name. */
    public enum Kind {
        SESSION,
        API,
        RESET_LINK,
        ADMINISTRATOR_LINK;

        public boolean isLink() {
            return this == RESET_LINK || this == ADMINISTRATOR_LINK;
        }
    }

    /** 256 random bits, so a plain hash protects it. Safe in a URL, and it never looks like a command's option. */
    public static String newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
