package dev.warptable.server.admin;

import dev.warptable.proto.Role;
import dev.warptable.server.account.Expiry;
import dev.warptable.server.match.Errand;
import dev.warptable.server.office.Office;
import dev.warptable.server.office.Sweep;
import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.Time;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs the chores, each from time to time and one page after another. */
public final class Housekeeping implements AutoCloseable {
    private static final Duration BETWEEN_RETENTIONS = Duration.ofHours(6);
    // Leaves the store to players for most of the time.
    private static final int BETWEEN_PAGES_MILLIS = 50;
    // Far below any id that a person is given.
    private static final Player JUDGE = new Player(255, "", "", Set.of(Role.ROLE_JUDGE));

    private final Office office;
    private final List<Sweep> sweeps = new ArrayList<>();

    private final class Rounds {
        private final Chore chore;
        private final Duration between;
        private long from = Ids.NONE;
        private long notBefore;

        Rounds(Chore chore, Duration between) {
            this.chore = chore;
            this.between = between;
        }

        /** Completes with when the next page is due. */
        CompletableFuture<Long> turnPage() {
            if (office.now() < notBefore) {
                return CompletableFuture.completedFuture(notBefore);
            }
            long first = from;
            return office.matches()
                    .lane()
                    .submit(database -> chore.page(database, first))
                    .thenCompose(page -> CompletableFuture.allOf(page.rulings().stream()
                                    .map(ruling -> Errand.run(office.matches(), office.loop(), JUDGE, ruling))
                                    .toArray(CompletableFuture<?>[]::new))
                            .thenApply(answered -> turnTo(page.next())));
        }

        private long turnTo(long next) {
            from = next;
            if (next != Ids.NONE) {
                return office.now() + BETWEEN_PAGES_MILLIS;
            }
            notBefore = office.now() + between.toMillis();
            return Long.MAX_VALUE;
        }
    }

    /** With no period, guests' matches are kept for ever. */
    public Housekeeping(Office office, @Nullable Duration guestMatchPeriod) {
        this.office = office;
        Time time = office.services().store().time();
        start(new Rounds(new Erasure(time), Duration.ZERO));
        if (guestMatchPeriod != null) {
            start(new Rounds(new Retention(time, guestMatchPeriod), BETWEEN_RETENTIONS));
        }
    }

    /** Also ends old sessions, removes unused guests and forgets holdings that have lapsed. */
    public void start(Expiry expiry) {
        start(new Rounds(
                (database, from) -> {
                    database.holdings().removeLapsed();
                    return new Chore.Page(expiry.sweep(database, from), List.of());
                },
                Expiry.PERIOD));
    }

    private void start(Rounds rounds) {
        sweeps.add(Sweep.start(office, Bulletin.DELETIONS, rounds::turnPage));
    }

    @Override
    public void close() {
        sweeps.forEach(Sweep::close);
    }
}
