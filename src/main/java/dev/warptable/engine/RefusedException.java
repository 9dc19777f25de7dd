package dev.warptable.engine;

import dev.warptable.proto.Refusal;
import dev.warptable.proto.RefusalCode;
import java.util.Objects;

/** A request that changed nothing, with the cause in a player's words. */
public final class RefusedException extends RuntimeException {
    private final RefusalCode code;

    private final int retryAfterMillis;

    public RefusedException(RefusalCode code, String message) {
        this(code, message, 0);
    }

    public RefusedException(Refusal refusal) {
        this(refusal.getCode(), refusal.getMessage(), refusal.getRetryAfterMillis());
    }

    public RefusedException(RefusalCode code, String message, int retryAfterMillis) {
        // Refusals are routine and say nothing about our code, so they skip the stack trace.
        super(message, null, false, false);
        this.code = code;
        this.retryAfterMillis = retryAfterMillis;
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

    /** When the same request may succeed, or zero if waiting will not help. */
    public int retryAfterMillis() {
        return retryAfterMillis;
    }

    public Refusal refusal() {
        return Refusal.newBuilder()
                .setCode(code)
                .setRetryAfterMillis(retryAfterMillis)
                .setMessage(Objects.requireNonNull(getMessage()))
                .build();
    }
}
