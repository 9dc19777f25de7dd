package dev.warptable.server.account;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Hello;
import dev.warptable.proto.RefusalCode;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.Sha256;
import dev.warptable.server.store.StoreLane;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** Players who are known only by a secret token. A token is 256 random bits, so a plain hash protects it. */
public final class Guests {
    /** Not a record, whose text would show the token. */
    public static final class Identity {
        public final Player player;

        /** Empty unless the guest is new. */
        public final String newToken;

        private Identity(Player player, String newToken) {
            this.player = player;
            this.newToken = newToken;
        }
    }

    private static final int TOKEN_BYTES = 32;
    private static final int NAME_SUFFIX = 4;
    // Controls, line breaks and overrides of writing direction would let a name rewrite the text around it.
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private final SecureRandom random = new SecureRandom();
    private final Ids ids;
    private final int longestName;

    public Guests(Ids ids, Limits limits) {
        this.ids = ids;
        this.longestName = limits.get(Limit.NAME_CHARACTERS);
    }

    /** Finds the token's owner or, with no token, stores a new guest. */
    public CompletableFuture<Identity> identify(Hello hello, StoreLane store) {
        if (!hello.getToken().isEmpty()) {
            ByteString hash = Sha256.of(hello.getTokenBytes());
            return store.submit(database -> new Identity(
                    database.players()
                            .find(hash)
                            .orElseThrow(() -> new RefusedException(
                                    RefusalCode.REFUSAL_CODE_UNAUTHENTICATED, "This server does not know that token.")),
                    ""));
        }
        long id = ids.next();
        Player player = new Player(id, name(hello.getName().strip(), id));
        byte[] secret = new byte[TOKEN_BYTES];
        random.nextBytes(secret);
        String token = Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        ByteString hash = Sha256.of(ByteString.copyFromUtf8(token));
        return store.submit(database -> {
            database.players().add(player, hash);
            return new Identity(player, token);
        });
    }

    private String name(String asked, long id) {
        if (asked.codePointCount(0, asked.length()) > longestName) {
            throw new RefusedException(
                    RefusalCode.REFUSAL_CODE_LIMIT, "A name may have at most " + longestName + " characters.");
        }
        if (UNPRINTABLE.matcher(asked).find()) {
            throw RefusedException.malformed("A name may not hold control characters.");
        }
        String text = Ids.text(id);
        return asked.isEmpty() ? "Guest " + text.substring(text.length() - NAME_SUFFIX) : asked;
    }
}
