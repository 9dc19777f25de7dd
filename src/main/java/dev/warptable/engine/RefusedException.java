package dev.warptable.engine;

import dev.warptable.proto.Refusal;
import dev.warptable.proto.RefusalCode;
import java.util.Objects;

/** A request that changed nothing, with the cause in a player's words. */
public final class RefusedException extends RuntimeException {
    private final RefusalCode code;

    public RefusedException(RefusalCode code, String message) {
        // Refusals are routine and say nothing about our code, so they skip the stack trace.
        super(message, null, false, false);
        this.code = code;
    }

    public static RefusedException illegal(String message) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_ILLEGAL, message);
    }

    public static RefusedException malformed(String message) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_MALFORMED, message);
    }

    /** A sender's text, cut short enough to repeat in a message. */
    public static String quote(String text) {
        int limit = 60;
        return '"' + (text.length() > limit ? text.substring(0, limit) + "..." : text) + '"';
    }

    public RefusalCode code() {
        return code;
    }

    public Refusal refusal() {
        return Refusal.newBuilder()
                .setCode(code)
                .setMessage(Objects.requireNonNull(getMessage()))
                .build();
    }
}
