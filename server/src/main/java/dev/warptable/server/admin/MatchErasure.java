package dev.warptable.server.admin;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Judge;
import dev.warptable.proto.MatchStatus;
import dev.warptable.server.competition.Competition;
import dev.warptable.server.match.record.Seats;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.time.Time;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes deleted players out of their matches: they forfeit unfinished ones, and their names leave them all. */
final class MatchErasure implements MaintenanceTask {
    private final Time time;

    MatchErasure(Time time) {
        this.time = time;
    }

    @Override
    public Page page(Database database, long from) throws SQLException {
        Optional<Long> next = database.players().beingDeleted().stream()
                .filter(id -> id >= from)
                .findFirst();
        if (next.isEmpty()) {
            return Page.LAST;
        }
        long player = next.get();
        List<MatchRecord> finished = matches(database, player, MatchStatus.MATCH_STATUS_FINISHED);
        for (MatchRecord match : finished) {
            database.matches().eraseDeletedNames(match);
            database.matches().removeSeat(player, match.getId());
        }
        if (!finished.isEmpty()) {
            return new Page(player, List.of());
        }
        // In every round, since a forfeit in the last may have been rated.
        Competition.forget(database, player, time.wallMillis());
        List<ClientMessage> departures = departures(database, player);
        if (database.matches().countUnfinished(player) == 0) {
            database.players().finishDeleting(player);
        }
        database.eraseDeleted();
        return new Page(player + 1, departures);
    }

    private static List<MatchRecord> matches(Database database, long player, MatchStatus status) throws SQLException {
        return database.matches().pageOf(player, status, Long.MAX_VALUE, PAGE_MATCHES);
    }

    private static List<ClientMessage> departures(Database database, long player) throws SQLException {
        List<ClientMessage> rulings = new ArrayList<>();
        for (MatchStatus status : List.of(
                MatchStatus.MATCH_STATUS_LIVE, MatchStatus.MATCH_STATUS_OPEN, MatchStatus.MATCH_STATUS_HALTED)) {
            for (MatchRecord match : matches(database, player, status)) {
                database.matches().eraseDeletedNames(match);
                int seat = Seats.of(match, player);
                // A match that they only hosted goes on without them.
                if (seat != Audience.SPECTATOR) {
                    boolean live = status == MatchStatus.MATCH_STATUS_LIVE;
                    rulings.add(MaintenanceTask.ruling(
                            match,
                            player,
                            live
                                    ? Judge.newBuilder().setForfeitSeat(seat)
                                    : MaintenanceTask.ending("a player was deleted")));
                }
            }
        }
        return rulings;
    }
}
