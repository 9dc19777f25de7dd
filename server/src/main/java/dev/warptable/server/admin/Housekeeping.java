package dev.warptable.server.admin;

import dev.warptable.proto.Role;
import dev.warptable.server.account.Deletion;
import dev.warptable.server.match.Errand;
import dev.warptable.server.match.Matches;
import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.Store;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs the chores, each from time to time and one page after another, on one event loop. */
public final class Housekeeping implements AutoCloseable {
    private static final Duration BETWEEN_ERASURES = Duration.ofMinutes(1);
    private static final Duration BETWEEN_RETENTIONS = Duration.ofHours(6);
    // Leaves the store to players for most of the time.
    private static final int BETWEEN_PAGES_MILLIS = 50;
    // Far below any id that a person is given.
    private static final Player JUDGE = new Player(255, "", "", Set.of(Role.ROLE_JUDGE));

    private final EventExecutor loop;
    private final Matches matches;
    private final List<Future<?>> timers = new ArrayList<>();
    private final Bulletin.Subscription deletions;
    private volatile boolean closed;

    private final class Rounds implements Runnable {
        private final Chore chore;
        private boolean running;
        private boolean again;

        Rounds(Chore chore, Duration between) {
            this.chore = chore;
            timers.add(loop.scheduleWithFixedDelay(this, 0, between.toMillis(), TimeUnit.MILLISECONDS));
        }

        @Override
        public void run() {
            again = running;
            if (!running && !closed) {
                running = true;
                page(Ids.NONE);
            }
        }

        @SuppressWarnings("FutureReturnValueIgnored") // What fails is tried in the next round.
        private void page(long from) {
            matches.lane()
                    .submit(database -> chore.page(database, from))
                    .thenCompose(this::ruled)
                    .whenCompleteAsync(
                            (next, failure) -> {
                                if (failure == null && next != Ids.NONE && !closed) {
                                    loop.schedule(() -> page(next), BETWEEN_PAGES_MILLIS, TimeUnit.MILLISECONDS);
                                    return;
                                }
                                running = false;
                                if (again) {
                                    run();
                                }
                            },
                            loop);
        }

        private CompletableFuture<Long> ruled(Chore.Page page) {
            return CompletableFuture.allOf(page.rulings().stream()
                            .map(ruling -> Errand.run(matches, loop, JUDGE, ruling))
                            .toArray(CompletableFuture<?>[]::new))
                    .thenApply(answered -> page.next());
        }
    }

    /** The loop is one of the matches'. With no period, guests' matches are kept for ever. */
    public Housekeeping(EventExecutor loop, Store store, Matches matches, @Nullable Duration guestMatchPeriod) {
        this.loop = loop;
        this.matches = matches;
        Rounds erasures = new Rounds(new Erasure(store.time()), BETWEEN_ERASURES);
        deletions = store.bulletin().subscribe(Deletion.TOPIC, loop, player -> {
            // Twice, since the first round's forfeits leave finished matches to clear.
            erasures.run();
            erasures.run();
        });
        if (guestMatchPeriod != null) {
            var unused = new Rounds(new Retention(store.time(), guestMatchPeriod), BETWEEN_RETENTIONS);
        }
    }

    @Override
    public void close() {
        closed = true;
        deletions.close();
        timers.forEach(timer -> timer.cancel(false));
    }
}
