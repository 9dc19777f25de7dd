package dev.warptable.server.tournament;

import dev.warptable.proto.Role;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.office.Call;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.EntrantRecord;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One request about one tournament, within a store job, and who is asking. */
final class Desk {
    /** Like any job, it may refuse only before it has written. */
    interface Work<T> {
        T run(Desk desk) throws SQLException;
    }

    interface Change {
        void run(Desk desk) throws SQLException;
    }

    final Book book;
    final Player player;

    Desk(Book book, Player player) {
        this.book = book;
        this.player = player;
    }

    static <T> StoreLane.Work<T> at(Call call, long tournament, Work<T> work) {
        return database ->
                work.run(new Desk(Book.open(database, tournament, call.office().now()), call.player()));
    }

    static <T> CompletableFuture<T> read(Call call, long tournament, Work<T> work) {
        return call.office().inStore(at(call, tournament, work));
    }

    /** Applies once, as a new revision, and completes with the tournament's id. */
    static CompletableFuture<Long> change(Call call, long tournament, Change change) {
        return call.once(at(call, tournament, desk -> {
            change.run(desk);
            desk.book.save();
            return tournament;
        }));
    }

    Optional<EntrantRecord> own() throws SQLException {
        return book.entrants.heldBy(player.id());
    }

    /** Zero stands for the sender's own entry. */
    EntrantRecord entrant(int number) throws SQLException {
        return number != 0
                ? book.entrant(number)
                : own().orElseThrow(() -> Refusals.forbidden("You have not entered this tournament."));
    }

    boolean holds(EntrantRecord entrant) {
        return player.id() != Ids.NONE && entrant.getPlayer() == player.id();
    }

    boolean organises() {
        return (player.id() == book.record.getOrganiser() && player.may(Role.ROLE_ORGANISER))
                || player.may(Role.ROLE_ADMINISTRATOR);
    }

    /** A judge who has entered is a player here, and sees no hidden list or draft. */
    boolean judges() throws SQLException {
        return organises() || (player.may(Role.ROLE_JUDGE) && own().isEmpty());
    }

    void requireOrganiser() {
        if (!organises()) {
            throw Refusals.forbidden("Only the tournament's organiser may do that.");
        }
    }

    void requireJudge() throws SQLException {
        if (!judges()) {
            throw Refusals.forbidden("Only the tournament's organiser or a judge may do that.");
        }
    }

    /** The subject of a line in the log. */
    String actor() {
        return (organises() ? "Organiser " : "Judge ") + player.username();
    }
}
