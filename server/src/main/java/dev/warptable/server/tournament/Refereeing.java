package dev.warptable.server.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AnswerCall;
import dev.warptable.proto.CallJudge;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.SetResult;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Results;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.pairing.Bracket;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** What happens at one table: a result from a judge or from its players, and calls for a judge. */
final class Refereeing {
    private static final int MOST_VICTORY_POINTS = 1_000_000;

    private Refereeing() {}

    static void setResult(Desk desk, SetResult set) throws SQLException {
        Book book = desk.book;
        PairingRecord.Builder table = book.table(set.getRound(), set.getTable());
        if (!table.getPairing().hasB()) {
            throw RefusedException.illegal("A bye has no result to set.");
        }
        Pairing before = table.getPairing();
        GameResult asked = checked(set.getResult(), before.getResult());
        List<EntrantRecord> seated = book.seated(before);
        Expectations.check(set, before, seated);
        Optional<EntrantRecord> own = seated.stream().filter(desk::holds).findFirst();
        if (own.isPresent()) {
            report(book, table, own.get().getEntrant().getNumber(), asked);
            return;
        }
        desk.requireJudge();
        desk.requireNotAt(before);
        if (desk.plays() && !book.plan().getInPerson() && !before.hasCall()) {
            throw Refusals.forbidden(
                    "You are playing, so you may set another table's result only while it is calling for a judge.");
        }
        GameResult result = withReason(asked, before.getResult());
        requireBracketHolds(book, before, result);
        Results.record(book, table, result);
        book.log(
                before,
                desk.actor()
                        + (before.hasResult()
                                ? " corrects the result from " + Words.result(before.getResult(), seated) + " to "
                                : " sets the result to ")
                        + Words.result(result, seated)
                        + Words.ending(asked.getReason()));
    }

    private static GameResult checked(GameResult asked, GameResult stored) {
        boolean played = !asked.getUnplayed();
        boolean onlyPoints =
                asked.getOutcome() == GameOutcome.GAME_OUTCOME_UNSPECIFIED && played && !stored.getUnplayed();
        GameOutcome outcome = onlyPoints ? stored.getOutcome() : asked.getOutcome();
        if (outcome == GameOutcome.GAME_OUTCOME_UNSPECIFIED || outcome == GameOutcome.UNRECOGNIZED) {
            throw RefusedException.malformed("A result needs an outcome.");
        }
        return GameResult.newBuilder()
                .setOutcome(outcome)
                .setScoreA(played ? Words.atMost("A score", asked.getScoreA(), MOST_VICTORY_POINTS) : 0)
                .setScoreB(played ? Words.atMost("A score", asked.getScoreB(), MOST_VICTORY_POINTS) : 0)
                .setUnplayed(!played)
                .setReason(Words.line("A reason", asked.getReason(), Words.LONGEST_NOTE))
                .build();
    }

    /** A correction of the points alone keeps the reason for the outcome, such as a concession. */
    private static GameResult withReason(GameResult asked, GameResult stored) {
        boolean sameOutcome = asked.getOutcome() == stored.getOutcome() && asked.getUnplayed() == stored.getUnplayed();
        return sameOutcome && asked.getReason().isEmpty()
                ? asked.toBuilder().setReason(stored.getReason()).build()
                : asked;
    }

    private static void requireBracketHolds(Book book, Pairing table, GameResult result) {
        boolean builtOn = table.getBracketSlot() > 0
                && (table.getRound() < book.record.getRoundsCount() && !book.isDraft(table.getRound() + 1));
        if (builtOn
                && Bracket.advances(table) != Bracket.advances(table.toBuilder().setResult(result))) {
            throw RefusedException.illegal(
                    "The next round has started, so who went on from this table cannot change. Its scores can.");
        }
    }

    private static void report(Book book, PairingRecord.Builder table, int reporter, GameResult result)
            throws SQLException {
        Pairing.Builder pairing = table.getPairingBuilder();
        if (!book.plan().getInPerson() || pairing.hasResult()) {
            throw Refusals.forbidden("Only a judge who is not playing at this table may set its result.");
        }
        GameResult plain = result.toBuilder().clearReason().build();
        if (pairing.getReportedBy() != reporter && pairing.getReported().equals(plain)) {
            Results.record(book, table, plain);
        } else {
            pairing.setReported(plain).setReportedBy(reporter);
            book.put(table);
        }
    }

    static void call(Desk desk, CallJudge call) throws SQLException {
        Book book = desk.book;
        book.requireUnfinished();
        PairingRecord.Builder table =
                book.pairings.ofEntrant(desk.entrant(0).getEntrant().getNumber()).stream()
                        .filter(each -> !book.isDraft(each.getPairing().getRound()))
                        .reduce((earlier, later) -> later)
                        .orElseThrow(() -> RefusedException.illegal("You have no table yet."))
                        .toBuilder();
        table.getPairingBuilder().setCall(Words.line("A call", call.getText(), Words.LONGEST_NOTE));
        book.put(table);
    }

    static void answer(Desk desk, AnswerCall answer) throws SQLException {
        Book book = desk.book;
        PairingRecord.Builder table = book.table(answer.getRound(), answer.getTable());
        boolean player = book.seated(table.getPairing()).stream().anyMatch(desk::holds);
        if (!player) {
            desk.requireJudge();
            desk.requireNotAt(table.getPairing());
        }
        String ruling = Words.line("A ruling", answer.getText(), Words.LONGEST_NOTE);
        if (!table.getPairing().hasCall()) {
            throw RefusedException.illegal("That table is not waiting for a judge.");
        }
        table.getPairingBuilder().clearCall();
        book.put(table);
        if (!player) {
            book.log(table.getPairing(), desk.actor() + " answers a call" + Words.ending(ruling));
        }
    }
}
