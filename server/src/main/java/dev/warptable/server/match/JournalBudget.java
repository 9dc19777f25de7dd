package dev.warptable.server.match;

import dev.warptable.server.limits.Limit;

/**
 * Divides a match's journal among its seats, with one share left over for timeouts and rulings. So no player can fill
 * it and stop the clocks: one who has used their share can only concede, or run out of time.
 */
final class JournalBudget {
    private JournalBudget() {}

    static boolean isFull(MatchHost host, Match match) {
        return match.journalBytes() >= host.shard.limit(Limit.JOURNAL_BYTES);
    }

    static void requireRoomToAnswer(MatchHost host, Match match, int seat) {
        if (isFull(host, match)) {
            throw Refusals.limit("This match's journal is full. It can still be conceded.");
        }
        if (match.journalBytes(seat) >= share(host, match)) {
            throw Refusals.limit("You have used up your share of this match's journal. You can still concede.");
        }
    }

    /** For what nobody asked the seat to do. It stops at half the share, which leaves room to play on. */
    static void requireRoomToIntervene(MatchHost host, Match match, int seat) {
        requireRoomToAnswer(host, match, seat);
        if (match.journalBytes(seat) >= share(host, match) / 2) {
            throw Refusals.limit(
                    "You have used half your share of this match's journal. The rest is for your answers.");
        }
    }

    private static int share(MatchHost host, Match match) {
        return host.shard.limit(Limit.JOURNAL_BYTES) / (match.stored().getSeatsCount() + 1);
    }
}
