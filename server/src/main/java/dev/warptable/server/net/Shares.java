package dev.warptable.server.net;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.match.Refusals;
import java.util.HashMap;
import java.util.Map;

/** An amount that all clients draw on, and of which no address or player gets more than a share. Not thread-safe. */
final class Shares {
    private final String what;
    private final long total;
    private final long perAddress;
    private final long perPlayer;
    private final Map<String, Long> byAddress = new HashMap<>();
    private final Map<Long, Long> byPlayer = new HashMap<>();
    private long used;

    /** @param what a plural, such as "uploads" */
    Shares(String what, long total, long perAddress, long perPlayer) {
        this.what = what;
        this.total = total;
        this.perAddress = perAddress;
        this.perPlayer = perPlayer;
    }

    /** Throws a {@link RefusedException}, which says when to retry, unless the sender may have that much more. */
    void requireRoom(Sender sender, long amount) {
        if (sender.isKnown() && byPlayer.getOrDefault(sender.player(), 0L) + amount > perPlayer) {
            throw Refusals.crowded("You have too many " + what + " under way. Try again shortly.");
        }
        if (byAddress.getOrDefault(sender.address(), 0L) + amount > perAddress) {
            throw Refusals.crowded("Your address has too many " + what + " under way. Try again shortly.");
        }
        if (used + amount > total) {
            throw Refusals.unavailable("The server is taking too many " + what + ". Try again shortly.");
        }
    }

    /** A negative amount gives back. */
    void add(Sender sender, long amount) {
        used += amount;
        add(byAddress, sender.address(), amount);
        add(byPlayer, sender.player(), amount);
    }

    private static <K> void add(Map<K, Long> held, K key, long amount) {
        held.merge(key, amount, (before, more) -> before + more == 0 ? null : before + more);
    }

    long used() {
        return used;
    }
}
