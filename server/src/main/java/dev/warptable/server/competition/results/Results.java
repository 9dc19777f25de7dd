package dev.warptable.server.competition.results;

import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.server.competition.rating.Ladders;
import dev.warptable.server.store.records.PairingRecord;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Records a table's result, closes its round if that was the last, and rates the game. Every result comes this way, at
 * the same cost in a field of any size.
 */
public final class Results {
    private Results() {}

    /** Sets or replaces it. The caller saves the book. */
    public static void record(TournamentTransaction transaction, PairingRecord.Builder table, GameResult result)
            throws SQLException {
        Pairing.Builder pairing = table.getPairingBuilder();
        boolean correction = pairing.hasResult();
        pairing.setResult(result).clearReported().clearReportedBy();
        table.clearNeedsMatch().clearRetryMillis();
        rate(transaction, table, score(result));
        transaction.put(table);
        if (table.getMatchOpen()) {
            transaction.wake();
        }
        if (correction) {
            transaction.pairAfresh();
            return;
        }
        RoundInfo.Builder round = transaction.round(pairing.getRound());
        round.setOpenTables(round.getOpenTables() - 1);
        if (round.getOpenTables() == 0) {
            round.setStatus(RoundStatus.ROUND_STATUS_DONE).setEndsMillis(transaction.now);
            transaction.wake();
        }
    }

    /** The first seat's, unless there is nothing to rate. */
    static OptionalDouble score(GameResult result) {
        if (result.getUnplayed()) {
            return OptionalDouble.empty();
        }
        return switch (result.getOutcome()) {
            case GAME_OUTCOME_A_WINS -> OptionalDouble.of(1);
            case GAME_OUTCOME_B_WINS -> OptionalDouble.of(0);
            case GAME_OUTCOME_DRAW -> OptionalDouble.of(0.5);
            default -> OptionalDouble.empty();
        };
    }

    private static void rate(TournamentTransaction transaction, PairingRecord.Builder table, OptionalDouble score)
            throws SQLException {
        Ladders ladders = new Ladders(transaction.database, transaction.now);
        if (table.hasRated()) {
            table.setRated(ladders.amend(table.getRated(), score));
        } else if (score.isPresent()
                && RatedTables.isRated(transaction, table)
                && allExist(transaction, table.getAccountsList())) {
            table.setRated(ladders.rate(table.getLadder(), table.getAccountsList(), score.getAsDouble()));
        }
    }

    /** A deleted account must not come back on a ladder. */
    private static boolean allExist(TournamentTransaction transaction, List<Long> accounts) throws SQLException {
        for (long account : accounts) {
            if (transaction.database.players().find(account).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
