package dev.warptable.server.tournament;

import dev.warptable.content.ContentException;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.flow.Referee;
import dev.warptable.proto.Document;
import dev.warptable.proto.Fixture;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Result;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Terms;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Chore;
import dev.warptable.server.ledger.RatedTables;
import dev.warptable.server.ledger.Stakes;
import dev.warptable.server.match.Fixtures;
import dev.warptable.server.office.Office;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.TournamentTable;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.records.PairingRecordOrBuilder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Does the {@link Chore}s of a tournament's tables: makes their matches, and gives those their orders. */
final class Tables {
    private static final int AFTER_FAILURE_MILLIS = 30_000;

    private record Wanted(Pairing table, Setup setup, List<Document> lists) {}

    private final Office office;
    private final long id;

    Tables(Office office, long id) {
        this.office = office;
        this.id = id;
    }

    /** Reads what they need. On the store's thread. */
    Driver.Step chores(Book book, List<PairingRecord> due) throws SQLException {
        List<Wanted> wanted = new ArrayList<>();
        Map<Pairing, Judge> orders = new LinkedHashMap<>();
        Setup whole = Fixtures.opened(book.database, book.plan().getSetup());
        for (PairingRecord record : due) {
            Pairing table = record.getPairing();
            if (Chore.next(record) == Chore.MAKE_MATCH) {
                wanted.add(new Wanted(
                        table,
                        whole.toBuilder()
                                .setScenario(book.round(table.getRound()).getMission())
                                .build(),
                        List.of(
                                book.entrants.document(table.getA().getEntrant()),
                                book.entrants.document(table.getB().getEntrant()))));
            } else {
                orders.put(table, order(book, record));
            }
        }
        Terms terms = book.plan().getTerms();
        return () -> CompletableFuture.allOf(Stream.concat(
                        Stream.of(make(wanted, terms)),
                        orders.entrySet().stream().map(order -> give(order.getKey(), order.getValue())))
                .toArray(CompletableFuture[]::new));
    }

    private CompletableFuture<?> make(List<Wanted> wanted, Terms terms) {
        if (wanted.isEmpty()) {
            return CompletableFuture.completedFuture(true);
        }
        return office.onWorker(
                        () -> wanted.stream().map(each -> prepare(each, terms)).toList())
                .thenCompose(writes -> office.inStore(database -> {
                    Book book = Book.open(database, id, office.now());
                    for (int index = 0; index < writes.size(); index++) {
                        PairingRecord.Builder table = current(book, wanted.get(index).table);
                        if (table.getNeedsMatch()) {
                            writes.get(index).apply(book, table);
                            book.put(table);
                        }
                    }
                    book.save();
                    return true;
                }));
    }

    private interface Write {
        void apply(Book book, PairingRecord.Builder table) throws SQLException;
    }

    private Write prepare(Wanted wanted, Terms terms) {
        try {
            Fixtures.Prepared prepared = office.fixtures().prepare(wanted.setup, terms, wanted.lists);
            return (book, table) -> seat(book, table, prepared);
        } catch (ContentException | RefusedException unfit) {
            // One list that no longer loads must not hold up the other tables.
            return (book, table) -> table.setRetryMillis(book.now + AFTER_FAILURE_MILLIS)
                    .getPairingBuilder()
                    .setCall("The match cannot be made. Replace the list or set the result. " + unfit.getMessage());
        }
    }

    private void seat(Book book, PairingRecord.Builder table, Fixtures.Prepared prepared) throws SQLException {
        Pairing pairing = table.getPairing();
        List<EntrantRecord> seated = book.seated(pairing);
        boolean organiserPlays = Stakes.entry(book.database, book.record, book.record.getOrganiser())
                .isPresent();
        MatchRecord.Builder occasion = MatchRecord.newBuilder()
                .setOrganiser(organiserPlays ? Ids.NONE : book.record.getOrganiser())
                .setFixture(Fixture.newBuilder()
                        .setTournamentId(Ids.text(id))
                        .setTournamentName(book.plan().getName())
                        .setRound(pairing.getRound())
                        .setTable(pairing.getTable())
                        .setRated(RatedTables.isRated(book, table)));
        List<Player> players = seated.stream()
                .map(entrant -> new Player(entrant.getPlayer(), Book.name(entrant), holdersUsername(entrant), Set.of()))
                .toList();
        table.setMatch(office.fixtures().add(book.database, prepared, players, occasion, TournamentTable.NEVER))
                .setMatchOpen(true)
                .clearNeedsMatch()
                .clearRetryMillis();
    }

    /** A seat names whoever sits in it, and a guest may be playing for an account. */
    private static String holdersUsername(EntrantRecord entrant) {
        return entrant.getAccount() == Ids.NONE ? entrant.getEntrant().getUsername() : "";
    }

    private static PairingRecord.Builder current(Book book, Pairing table) throws SQLException {
        return book.table(table.getRound(), table.getTable());
    }

    private static Judge order(Book book, PairingRecordOrBuilder table) throws SQLException {
        Judge.Builder order = Judge.newBuilder().setMatchId(Ids.text(table.getMatch()));
        switch (Chore.next(table)) {
            case END_MATCH -> order.setResult(ending(table.getPairing().getResult()));
            case RESEAT -> {
                for (EntrantRecord entrant : book.seated(table.getPairing())) {
                    order.getReseatBuilder()
                            .addPlayerIds(Ids.text(entrant.getPlayer()))
                            .addUsernames(holdersUsername(entrant));
                }
            }
            case CALL_NO_SHOW -> order.setNoShow(true);
            case CALL_TIME -> order.setAdjust(Intervention.newBuilder().setOption(Referee.LAST_TURN));
            case HARD_STOP -> order.setStop("the round has reached its hard stop.");
            case MAKE_MATCH, NOTHING -> {}
        }
        return order.build();
    }

    private static Result ending(GameResult result) {
        // A match's result cannot tell a loss for both from a draw, so its reason does.
        String usual = result.getOutcome() == GameOutcome.GAME_OUTCOME_BOTH_LOSE
                ? "a judge has ruled that both players lose."
                : "a judge has set its result.";
        Result.Builder ending =
                Result.newBuilder().setReason(result.getReason().isEmpty() ? usual : result.getReason());
        return switch (result.getOutcome()) {
            case GAME_OUTCOME_A_WINS -> ending.addWinners(0).build();
            case GAME_OUTCOME_B_WINS -> ending.addWinners(1).build();

            default -> ending.build();
        };
    }

    private CompletableFuture<?> give(Pairing pairing, Judge order) {
        return office.order(id, order)
                .thenCompose(reply -> office.inStore(database -> {
                    Book book = Book.open(database, id, office.now());
                    PairingRecord.Builder table = current(book, pairing);
                    // An order that ends the match has changed the table already.
                    if (order(book, table).equals(order)) {
                        book.put(settled(table, reply, book.now));
                    }
                    return true;
                }));
    }

    private static PairingRecord.Builder settled(PairingRecord.Builder table, ServerMessage reply, long now) {
        Chore chore = Chore.next(table);
        RefusalCode refusal = reply.getRefusal().getCode();
        // Rules that have halted, or know no turns, cannot be told that time is up. The hard stop still comes.
        boolean beyondTelling = refusal == RefusalCode.REFUSAL_CODE_HALTED
                || refusal == RefusalCode.REFUSAL_CODE_ILLEGAL
                || refusal == RefusalCode.REFUSAL_CODE_MALFORMED
                || refusal == RefusalCode.REFUSAL_CODE_NOT_STARTED;
        if (chore == Chore.CALL_TIME && (!reply.hasRefusal() || beyondTelling)) {
            return table.setTimeCalled(true);
        }
        if (chore == Chore.RESEAT && !reply.hasRefusal()) {
            return table.clearNeedsSeats();
        }
        if (chore == Chore.CALL_NO_SHOW && !reply.hasRefusal()) {
            return table.clearNoShowMillis();
        }
        return table.setRetryMillis(now + Driver.RETRY_MILLIS);
    }
}
