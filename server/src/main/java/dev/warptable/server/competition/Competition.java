package dev.warptable.server.competition;

import dev.warptable.proto.ClientMessage;
import dev.warptable.server.competition.common.CompetitionRequest;
import dev.warptable.server.competition.common.LongPolls;
import dev.warptable.server.competition.common.LoopServices;
import dev.warptable.server.competition.common.RecurringTask;
import dev.warptable.server.competition.matchmaking.Matchmaker;
import dev.warptable.server.competition.matchmaking.MatchmakingHandler;
import dev.warptable.server.competition.results.TournamentTransaction;
import dev.warptable.server.competition.tournament.PlayerErasure;
import dev.warptable.server.competition.tournament.TournamentDriver;
import dev.warptable.server.competition.tournament.TournamentHandler;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.request.Request;
import dev.warptable.server.services.Services;
import dev.warptable.server.store.Database;
import io.netty.util.concurrent.EventExecutor;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Takes requests about tournaments and matchmaking, and sees that their work is done when it is due. */
public final class Competition implements AutoCloseable {

    private final Services services;
    private final MatchRouter matches;
    private final LongPolls waits = new LongPolls();
    private final TournamentHandler tournaments = new TournamentHandler(waits);
    private final MatchmakingHandler matchmaking = new MatchmakingHandler(waits);
    private final List<Runnable> stops = new ArrayList<>();

    public Competition(Services services, MatchRouter matches) {
        this.services = services;
        this.matches = matches;
    }

    /** Begins the background work, on one of the matches' loops. */
    public void start(EventExecutor loop) {
        LoopServices server = new LoopServices(services, matches, loop);
        TournamentDriver driver = new TournamentDriver(server);
        stops.add(driver::stop);
        stops.add(RecurringTask.start(server, Matchmaker.TOPIC, new Matchmaker(server)::sweep)::close);
        stops.add(RecurringTask.start(server, TournamentTransaction.WORK_TOPIC, driver::sweep)::close);
    }

    /** On the sender's loop. Either it throws a {@link RefusedException}, or the request is answered. */
    public void handle(Request request, ClientMessage message, EventExecutor loop) {

        CompetitionRequest call = new CompetitionRequest(new LoopServices(services, matches, loop), request);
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
        PlayerErasure.forget(database, player, now);
        MatchmakingHandler.forget(database, player);
        database.receipts().forget(player);
    }

    /** Stops the background work, and answers the requests that wait for news. */
    @Override
    public void close() {
        stops.forEach(Runnable::run);
        waits.close();
    }
}
