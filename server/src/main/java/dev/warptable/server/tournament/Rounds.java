package dev.warptable.server.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Contender;
import dev.warptable.proto.ExtendTime;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.StartRound;
import dev.warptable.proto.SwapEntrants;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.RatedTables;
import dev.warptable.server.pairing.NextRound;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A round's life: drafted, perhaps changed by the organiser, started, and given more time. */
final class Rounds {
    private Rounds() {}

    static void draft(Book book, NextRound next, int pairingMillis) throws SQLException {
        TournamentPlan plan = book.plan();
        long starts = next.number() == 1 ? book.now : book.lastRound().getEndsMillis() + plan.getBreakSeconds() * 1000L;
        long lost = book.record.getHandTablesCount()
                - next.tables().stream().filter(Pairing::getByHand).count();
        if (lost > 0) {
            book.log("Round " + next.number() + " is paired again, without " + lost
                    + " of the tables that the organiser had set.");
        }
        book.record
                .clearHandTables()
                .setLeagueRounds(next.leagueRounds())
                .clearSeeded()
                .addAllSeeded(next.seeded())
                .addRounds(RoundInfo.newBuilder()
                        .setNumber(next.number())
                        .setRevision(book.record.getRevision())
                        .setStatus(RoundStatus.ROUND_STATUS_DRAFT)
                        .setMission(Plans.mission(plan, next.number()))
                        .setBracketSize(next.bracketSize())
                        .setStartsMillis(plan.getReviewPairings() ? 0 : starts)
                        .setPairingMillis(pairingMillis)
                        .setTables(next.tables().size()));
        for (Pairing paired : next.tables()) {
            PairingRecord.Builder table = PairingRecord.newBuilder().setPairing(paired);
            RatedTables.decide(book, table);
            book.put(table);
        }
    }

    static void start(Desk desk, StartRound start) throws SQLException {
        desk.requireOrganiser();
        requireDraft(desk.book, start.getRound());
        if (start.hasExpectedRevision()) {
            Expectations.checkDraft(desk.book.round(start.getRound()), start.getExpectedRevision());
        }
        start(desk.book);
        desk.book.wake();
    }

    private static void requireDraft(Book book, int round) {
        if (!book.isDraft(round)) {
            throw RefusedException.illegal("Round " + round + " has already started.");
        }
    }

    /** The last round, which is a draft. */
    static void start(Book book) throws SQLException {
        RoundInfo.Builder round = book.round(book.record.getRoundsCount());
        TournamentPlan plan = book.plan();
        long ends = after(book.now, plan.getRoundSeconds());
        long noShow = after(book.now, plan.getNoShowSeconds());
        int open = 0;
        List<String> unrated = new ArrayList<>();
        for (PairingRecord drafted : book.pairings.ofRound(round.getNumber())) {
            PairingRecord.Builder table = drafted.toBuilder();
            if (drafted.getPairing().hasB()) {
                open++;
                if (plan.getRated() && !RatedTables.isRated(book, table)) {
                    unrated.add("table " + table.getPairing().getTable());
                }
                table.setNeedsMatch(!plan.getInPerson())
                        .setNoShowMillis(noShow == 0 || (ends > 0 && ends < noShow) ? ends : noShow)
                        .getPairingBuilder()
                        .setEndsMillis(ends)
                        .setHardStopMillis(ends == 0 ? 0 : ends + plan.getOvertimeSeconds() * 1000L);
            } else {
                table.getPairingBuilder()
                        .setResult(GameResult.newBuilder()
                                .setOutcome(GameOutcome.GAME_OUTCOME_A_WINS)
                                .setUnplayed(true));
            }
            book.put(table);
            for (EntrantRecord entrant : book.seated(drafted.getPairing())) {
                if (!entrant.getEntrant().getHasPlayed()) {
                    book.entrants.put(entrant.toBuilder()
                            .setEntrant(entrant.getEntrant().toBuilder().setHasPlayed(true))
                            .build());
                }
            }
        }
        round.setStatus(open == 0 ? RoundStatus.ROUND_STATUS_DONE : RoundStatus.ROUND_STATUS_PLAYING)
                .setStartsMillis(book.now)
                .setEndsMillis(open == 0 ? book.now : ends)
                .setOpenTables(open);
        book.record.setTendedMillis(book.now);
        book.log("Round " + round.getNumber() + " starts."
                + (unrated.isEmpty() ? "" : " Not rated: " + Words.some(unrated) + "."));
    }

    private static long after(long now, int seconds) {
        return seconds == 0 ? 0 : now + seconds * 1000L;
    }

    static void swap(Desk desk, SwapEntrants swap) throws SQLException {
        desk.requireOrganiser();
        Book book = desk.book;
        requireDraft(book, swap.getRound());
        if (swap.hasExpectedRevision()) {
            Expectations.checkDraft(book.round(swap.getRound()), swap.getExpectedRevision());
        }
        if (!Plans.isSwiss(book.plan()) || book.round(swap.getRound()).getBracketSize() > 0) {
            if (swap.getRound() != book.record.getLeagueRounds() + 1) {
                throw RefusedException.illegal("Only a Swiss round, or the first of a bracket, can be changed.");
            }
        }
        PairingRecord.Builder first = tableOf(book, swap.getRound(), swap.getFirst());
        PairingRecord.Builder second = tableOf(book, swap.getRound(), swap.getSecond());
        desk.requireNotAt(first.getPairing());
        desk.requireNotAt(second.getPairing());
        if (first.getPairing().getTable() == second.getPairing().getTable()) {
            second = first;
        }
        Contender.Builder one = place(first, swap.getFirst());
        Contender.Builder other = place(second, swap.getSecond());
        Contender moved = one.build();
        Contender displaced = other.build();
        one.clear().mergeFrom(displaced);
        other.clear().mergeFrom(moved);
        for (PairingRecord.Builder table : List.of(first, second)) {
            table.getPairingBuilder()
                    .setByHand(true)
                    .setNote("Set by the organiser." + repeat(book, table.getPairing()));
            RatedTables.decide(book, table);
            book.put(table);
        }
        book.round(swap.getRound()).setRevision(book.record.getRevision());
        if (desk.plays()) {
            book.log(desk.actor() + " swaps two players in round " + swap.getRound() + ".");
        }
    }

    private static PairingRecord.Builder tableOf(Book book, int round, int entrant) throws SQLException {
        EntrantRecord known = book.entrant(entrant);
        return book.pairings.ofEntrant(entrant).stream()
                .filter(table -> table.getPairing().getRound() == round)
                .findFirst()
                .orElseThrow(() -> RefusedException.illegal(Book.name(known) + " is not in round " + round + "."))
                .toBuilder();
    }

    private static Contender.Builder place(PairingRecord.Builder table, int entrant) {
        Pairing.Builder pairing = table.getPairingBuilder();
        return pairing.getA().getEntrant() == entrant ? pairing.getABuilder() : pairing.getBBuilder();
    }

    private static String repeat(Book book, Pairing table) throws SQLException {
        int opponent = table.getB().getEntrant();
        return book.pairings.ofEntrant(table.getA().getEntrant()).stream()
                .map(PairingRecord::getPairing)
                .filter(earlier -> earlier.getRound() < table.getRound()
                        && (earlier.getA().getEntrant() == opponent
                                || earlier.getB().getEntrant() == opponent))
                .findFirst()
                .map(earlier -> (table.hasB() ? " A rematch of round " : " A second bye, after round ")
                        + earlier.getRound() + ".")
                .orElse("");
    }

    static void extend(Desk desk, ExtendTime extend) throws SQLException {
        desk.requireJudge();
        Book book = desk.book;
        long millis = Words.atMost("Added time in seconds", extend.getSeconds(), Plans.LONGEST_SECONDS) * 1000L;
        RoundInfo.Builder round = book.round(extend.getRound());
        if (round.getStatus() != RoundStatus.ROUND_STATUS_PLAYING || round.getEndsMillis() == 0 || millis == 0) {
            throw RefusedException.illegal(
                    "Only a timed round that is being played can be given time, of a second or more.");
        }
        String act = desk.actor() + " adds " + Words.length(millis);
        if (extend.getTable() == 0) {
            extend(book, round, millis);
            book.log(act + " to round " + round.getNumber() + ".");
        } else {
            PairingRecord.Builder table = book.table(extend.getRound(), extend.getTable());
            desk.requireNotAt(table.getPairing());
            if (table.getPairing().hasResult()) {
                throw RefusedException.illegal("That table has its result.");
            }
            postpone(book, table, millis);
            book.log(table.getPairing(), act + ".");
        }
    }

    static void extend(Book book, RoundInfo.Builder round, long millis) throws SQLException {
        round.setEndsMillis(later(round.getEndsMillis(), millis));
        for (PairingRecord table : book.pairings.ofRound(round.getNumber())) {
            if (!table.getPairing().hasResult()) {
                postpone(book, table.toBuilder(), millis);
            }
        }
    }

    private static void postpone(Book book, PairingRecord.Builder table, long millis) throws SQLException {
        Pairing.Builder pairing =
                table.setNoShowMillis(later(table.getNoShowMillis(), millis)).getPairingBuilder();
        pairing.setEndsMillis(later(pairing.getEndsMillis(), millis))
                .setHardStopMillis(later(pairing.getHardStopMillis(), millis));
        book.put(table);
    }

    private static long later(long moment, long millis) {
        return moment == 0 ? 0 : moment + millis;
    }
}
