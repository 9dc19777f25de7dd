package dev.warptable.server.ledger;

import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.rating.Ladders;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalDouble;

/** The one way that a result reaches a table, its round and the ladders. It costs the same in a field of any size. */
public final class Results {
    private Results() {}

    /** Sets or replaces it. The caller saves the book. */
    public static void record(Book book, PairingRecord.Builder table, GameResult result) throws SQLException {
        Pairing.Builder pairing = table.getPairingBuilder();
        boolean correction = pairing.hasResult();
        pairing.setResult(result).clearReported().clearReportedBy();
        table.clearNeedsMatch().clearRetryMillis();
        rate(book, table, score(result));
        book.put(table);
        if (table.getMatchOpen()) {
            book.wake();
        }
        if (correction) {
            book.pairAfresh();
            return;
        }
        RoundInfo.Builder round = book.round(pairing.getRound());
        round.setOpenTables(round.getOpenTables() - 1);
        if (round.getOpenTables() == 0) {
            round.setStatus(RoundStatus.ROUND_STATUS_DONE).setEndsMillis(book.now);
            book.wake();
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

    /** Only games between two accounts of one kind are rated. */
    public static boolean isRated(TournamentPlan plan, List<EntrantRecord> seated) {
        return plan.getRated()
                && seated.size() == 2
                && seated.stream()
                        .noneMatch(entrant -> entrant.getEntrant().getUsername().isEmpty())
                && seated.get(0).getEntrant().getBot()
                        == seated.get(1).getEntrant().getBot();
    }

    private static void rate(Book book, PairingRecord.Builder table, OptionalDouble score) throws SQLException {
        Ladders ladders = new Ladders(book.database, book.now);
        if (table.hasRated()) {
            table.setRated(ladders.amend(table.getRated(), score));
        } else if (score.isPresent() && book.plan().getRated()) {
            List<EntrantRecord> seated = book.seated(table.getPairing());
            if (isRated(book.plan(), seated)) {
                table.setRated(ladders.rate(
                        Ladders.name(
                                book.plan().getSetup().getRuleset(),
                                seated.get(0).getEntrant().getBot()),
                        seated.stream().map(EntrantRecord::getPlayer).toList(),
                        score.getAsDouble()));
            }
        }
    }
}
