package dev.warptable.server.tournament;

import dev.warptable.proto.Placing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.TournamentStatus;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.office.Office;
import dev.warptable.server.pairing.NextRound;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.StoreException;
import dev.warptable.server.store.TournamentTable;
import dev.warptable.server.store.records.PairingRecord;
import io.micrometer.core.instrument.Timer;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The work that a tournament does by itself: pairing, starting rounds, making matches and keeping time. It keeps
 * nothing between steps. Each reads what is to be done from the store, and writes only if that is still so, so a step
 * may be cut short or tried twice. It runs on one loop.
 */
public final class Driver {
    /** How long after its last step a tournament's unfinished work is taken up again, as after a crash. */
    static final int RETRY_MILLIS = 3000;

    private static final Logger LOG = LoggerFactory.getLogger(Driver.class);
    private static final int TOURNAMENTS_AT_ONCE = 64;
    private static final int TABLES_AT_ONCE = 32;
    private static final int HEARTBEAT_MILLIS = 10_000;
    private static final int OUTAGE_MILLIS = 30_000;

    /** What is to be done outside the store. It completes when the next step may begin. */
    interface Step extends Supplier<CompletableFuture<?>> {}

    private record Paired(Optional<NextRound> round, int millis) {}

    private final Office office;
    private final Timer pairing;
    private final Set<Long> tending = new HashSet<>();
    private final Set<Long> askedAgain = new HashSet<>();
    private volatile boolean stopped;

    public Driver(Office office) {
        this.office = office;
        this.pairing = office.services().meters().timer("warptable.pairing");
    }

    /** Tends each tournament that is due, and completes with when the next will be. */
    public CompletableFuture<Long> sweep() {
        return office.inStore(database -> {
                    long now = office.now();
                    List<Long> due = database.tournaments().takeDue(now, now + RETRY_MILLIS, TOURNAMENTS_AT_ONCE);
                    return Map.entry(due, database.tournaments().earliestDue());
                })
                .thenApply(found -> {
                    found.getKey().forEach(this::tend);
                    return found.getValue();
                });
    }

    /** Does all that is due in one tournament. The one way in to its background work. */
    public void tend(long tournament) {
        if (tending.add(tournament)) {
            step(tournament);
        } else {
            askedAgain.add(tournament);
        }
    }

    /** Any thread may call this. */
    public void stop() {
        stopped = true;
    }

    private void step(long id) {
        var unused = office.inStore(database -> next(database, id))
                .thenCompose(step -> step.isEmpty() || stopped
                        ? CompletableFuture.completedFuture(false)
                        : step.get().get().thenApply(done -> true))
                .whenComplete((more, failure) -> {
                    boolean again = askedAgain.remove(id);
                    if (failure == null && !stopped && (more || again)) {
                        step(id);
                        return;
                    }
                    tending.remove(id);
                    if (failure != null && !stopped && !(failure.getCause() instanceof StoreException)) {
                        LOG.warn("The work of tournament {} failed, and will be tried again", Ids.text(id), failure);
                    }
                });
    }

    private Optional<Step> next(Database database, long id) throws SQLException {
        if (database.owners().claim(id).isPresent()) {
            return Optional.empty();
        }
        Book book = Book.open(database, id, office.now());
        startWhatIsDue(book);
        boolean timed = keepTime(book);
        List<PairingRecord> due = book.pairings.due(book.now, TABLES_AT_ONCE);
        Optional<Step> step = !due.isEmpty()
                ? Optional.of(new Tables(office, id).chores(book, due))
                : needsPairing(book) ? Optional.of(pair(book)) : Optional.empty();
        long wakes = Math.min(book.pairings.earliestDue(), timed ? book.now + HEARTBEAT_MILLIS : startsAt(book));
        database.tournaments().setDue(id, step.isPresent() ? book.now + RETRY_MILLIS : wakes);
        if (step.isEmpty()) {
            // Whichever server next finds it due takes it.
            database.owners().release(id);
        }
        return step;
    }

    /** When the tournament or its draft starts by itself. */
    private static long startsAt(Book book) {
        boolean drafted = book.lastRound().getStatus() == RoundStatus.ROUND_STATUS_DRAFT;
        long starts = !book.hasStarted()
                ? book.plan().getStartsMillis()
                : drafted ? book.lastRound().getStartsMillis() : 0;
        return starts == 0 ? TournamentTable.NEVER : starts;
    }

    private static void startWhatIsDue(Book book) throws SQLException {
        if (startsAt(book) > book.now) {
            return;
        }
        if (book.hasStarted()) {
            Rounds.start(book);
        } else if (Organising.hasTwoReady(book)) {
            book.record.setStatus(TournamentStatus.TOURNAMENT_STATUS_RUNNING);
            book.log("The tournament starts, as planned.");
        } else {
            book.record.getPlanBuilder().clearStartsMillis();
            book.log("Fewer than two entrants were ready at the planned time. The organiser can start it later.");
        }
        book.save();
    }

    /** Gives a round back the time that it lost in an outage. False unless one with deadlines is being played here. */
    private static boolean keepTime(Book book) throws SQLException {
        RoundInfo round = book.lastRound();
        if (round.getStatus() != RoundStatus.ROUND_STATUS_PLAYING
                || book.plan().getInPerson()
                || (round.getEndsMillis() == 0 && book.plan().getNoShowSeconds() == 0)) {
            return false;
        }
        long gap = book.now - book.record.getTendedMillis();
        book.record.setTendedMillis(book.now);
        if (gap > OUTAGE_MILLIS) {
            Rounds.extend(book, book.round(round.getNumber()), gap);
            book.log("The server was away for " + Words.length(gap) + ", which is added to round " + round.getNumber()
                    + ".");
            book.save();
        } else {
            book.database.tournaments().put(book.record.build());
        }
        return true;
    }

    private static boolean needsPairing(Book book) {
        return book.record.getStatus() == TournamentStatus.TOURNAMENT_STATUS_RUNNING
                && (book.record.getRoundsCount() == 0 || book.lastRound().getStatus() == RoundStatus.ROUND_STATUS_DONE);
    }

    private Step pair(Book book) throws SQLException {
        Snapshot snapshot = Snapshot.of(book);
        return () -> office.onWorker(() -> {
                    Timer.Sample sample = Timer.start();
                    Optional<NextRound> round = NextRound.of(snapshot.field());
                    return new Paired(round, (int) Math.ceil(sample.stop(pairing) / 1e6));
                })
                .thenCompose(next -> office.inStore(database -> {
                    Book current = Book.open(database, book.id, office.now());
                    if (needsPairing(current)
                            && current.record.getRoundsCount()
                                    == snapshot.record().getRoundsCount()
                            && current.record.getFieldRevision()
                                    == snapshot.record().getFieldRevision()) {
                        adopt(current, next, snapshot);
                        current.save();
                    }
                    return true;
                }));
    }

    private static void adopt(Book book, Paired next, Snapshot snapshot) throws SQLException {
        if (next.round.isPresent()) {
            Rounds.draft(book, next.round.get(), next.millis);
        } else if (book.record.getRoundsCount() == 0) {
            book.record
                    .setStatus(TournamentStatus.TOURNAMENT_STATUS_REGISTRATION)
                    .getPlanBuilder()
                    .clearStartsMillis();
            book.log("Fewer than two entrants are still ready, so registration is open again.");
        } else {
            Placing best = snapshot.placings().get(0);
            Organising.close(
                    book,
                    TournamentStatus.TOURNAMENT_STATUS_FINISHED,
                    "The tournament is over, with "
                            + (best.getRank() == 1 ? best.getDetails().getName() + " placed first." : "no winner."));
        }
    }
}
