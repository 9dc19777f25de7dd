package dev.warptable.server.limits;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An amount that all clients draw on, and of which no address or player gets more than a share. Not thread-safe. */
public final class Shares {
    private final String what;
    private final long total;
    private final long perAddress;
    private final long perPlayer;
    private final Map<String, Long> byAddress = new HashMap<>();
    private final Map<Long, Long> byPlayer = new HashMap<>();
    private long used;

    /** @param what a plural, such as "uploads" */
    public Shares(String what, long total, long perAddress, long perPlayer) {
        this.what = what;
        this.total = total;
        this.perAddress = perAddress;
        this.perPlayer = perPlayer;
    }

    public boolean hasRoom(Sender sender, long amount) {
        return shortage(sender, amount) == null;
    }

    /** Throws a {@link RefusedException}, which says when to retry, unless the sender may have that much more. */
    public void requireRoom(Sender sender, long amount) {
        RefusedException shortage = shortage(sender, amount);
        if (shortage != null) {
            throw shortage;
        }
    }

    private @Nullable RefusedException shortage(Sender sender, long amount) {
        if (sender.isKnown() && byPlayer.getOrDefault(sender.player(), 0L) + amount > perPlayer) {
            return refusal(RefusalCode.REFUSAL_CODE_LIMIT, "You have too many " + what + " under way.");
        }
        if (byAddress.getOrDefault(sender.address(), 0L) + amount > perAddress) {
            return refusal(RefusalCode.REFUSAL_CODE_LIMIT, "Your address has too many " + what + " under way.");
        }
        return used + amount > total
                ? refusal(RefusalCode.REFUSAL_CODE_UNAVAILABLE, "The server is taking too many " + what + ".")
                : null;
    }

    private static RefusedException refusal(RefusalCode code, String why) {
        return new RefusedException(code, why + " Try again shortly.", Limits.RETRY_MILLIS);
    }

    /** A negative amount gives back. */
    public void add(Sender sender, long amount) {
        used += amount;
        add(byAddress, sender.address(), amount);
        add(byPlayer, sender.player(), amount);
    }

    private static <K> void add(Map<K, Long> held, K key, long amount) {
        held.merge(key, amount, (before, more) -> before + more == 0 ? null : before + more);
    }

    public long used() {
        return used;
    }
}
