package dev.warptable.server.competition;

import dev.warptable.proto.ClientMessage;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.match.Matches;
import dev.warptable.server.match.Request;
import dev.warptable.server.match.Services;
import dev.warptable.server.matchmaking.Matchmaker;
import dev.warptable.server.matchmaking.Matchmaking;
import dev.warptable.server.office.Call;
import dev.warptable.server.office.Office;
import dev.warptable.server.office.Waits;
import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.StoreException;
import dev.warptable.server.tournament.Driver;
import dev.warptable.server.tournament.Forgetting;
import dev.warptable.server.tournament.Tournaments;
import io.netty.util.concurrent.EventExecutor;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes requests about tournaments and matchmaking, and sees that their work is done when it is due. */
public final class Competition implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Competition.class);
    private static final int SWEEP_MILLIS = 1000;
    private static final int AT_ONCE = 64;

    private final Services services;
    private final Matches matches;
    private final Waits waits = new Waits();
    private final Tournaments tournaments = new Tournaments(waits);
    private final Matchmaking matchmaking = new Matchmaking(waits);
    private final List<Runnable> stops = new ArrayList<>();

    public Competition(Services services, Matches matches) {
        this.services = services;
        this.matches = matches;
    }

    /** Begins the background work, on one of the matches' loops. */
    public void start(EventExecutor loop) {
        Office office = new Office(services, matches, loop);
        Driver driver = new Driver(office);
        stops.add(driver::stop);
        repeat(office, Matchmaker.TOPIC, new Matchmaker(office)::sweep);
        repeat(
                office,
                Book.WORK_TOPIC,
                () -> office.inStore(database -> database.tournaments()
                                .takeDue(office.now(), office.now() + Driver.RETRY_MILLIS, AT_ONCE))
                        .thenApply(due -> {
                            due.forEach(driver::tend);
                            return due.size() == AT_ONCE;
                        }));
    }

    private void repeat(Office office, String topic, Supplier<CompletableFuture<Boolean>> work) {
        Sweep sweep = new Sweep(work);
        Future<?> timer = office.loop().scheduleWithFixedDelay(sweep, 0, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
        Bulletin.Subscription hints = services.store().bulletin().subscribe(topic, office.loop(), text -> sweep.run());
        stops.add(() -> {
            sweep.stopped = true;
            timer.cancel(false);
            hints.close();
        });
    }

    /** On the sender's loop. Either it throws a {@link RefusedException}, or the request is answered. */
    public void handle(Request request, ClientMessage message, EventExecutor loop) {
        Call call = new Call(new Office(services, matches, loop), request);
        call.answer(
                message.hasTournament()
                        ? tournaments.handle(call, message.getTournament())
                        : matchmaking.handle(call, message.getMatchmaking()));
    }

    /**
     * Removes all that tournaments, the queue and the ladders know of a player. Where they have played, they stay as a
     * nameless entrant who has dropped. On the store's thread; it never refuses.
     */
    public static void forget(Database database, long player, long now) throws SQLException {
        Forgetting.forget(database, player, now);
        Matchmaking.forget(database, player);
        database.receipts().forget(player);
    }

    /** Stops the background work, and answers the requests that wait for news. */
    @Override
    public void close() {
        stops.forEach(Runnable::run);
        waits.close();
    }

    /** One run at a time, and another if it was asked for meanwhile. */
    private static final class Sweep implements Runnable {
        volatile boolean stopped;

        private final Supplier<CompletableFuture<Boolean>> work;
        private boolean running;
        private boolean askedAgain;

        Sweep(Supplier<CompletableFuture<Boolean>> work) {
            this.work = work;
        }

        @Override
        public void run() {
            askedAgain = running;
            if (running || stopped) {
                return;
            }
            running = true;
            var unused = work.get().whenComplete((more, failure) -> {
                running = false;
                if (failure == null && (more || askedAgain)) {
                    run();
                } else if (failure != null && !stopped && !(failure.getCause() instanceof StoreException)) {
                    LOG.warn("A sweep failed, and will be tried again", failure);
                }
            });
        }
    }
}
