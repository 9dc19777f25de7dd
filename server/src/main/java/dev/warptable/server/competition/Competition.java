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
import dev.warptable.server.office.Sweep;
import dev.warptable.server.office.Waits;
import dev.warptable.server.store.Database;
import dev.warptable.server.tournament.Driver;
import dev.warptable.server.tournament.Forgetting;
import dev.warptable.server.tournament.Tournaments;
import io.netty.util.concurrent.EventExecutor;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Takes requests about tournaments and matchmaking, and sees that their work is done when it is due. */
public final class Competition implements AutoCloseable {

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
        stops.add(Sweep.start(office, Matchmaker.TOPIC, new Matchmaker(office)::sweep)::close);
        stops.add(Sweep.start(office, Book.WORK_TOPIC, driver::sweep)::close);
    }

    /** On the sender's loop. Either it throws a {@link RefusedException}, or the request is answered. */
    public void handle(Request request, ClientMessage message, EventExecutor loop) {
        request.setMessage(message);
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
}
