package dev.warptable.server.tournament;

import dev.warptable.proto.PairingOrBuilder;
import dev.warptable.proto.Role;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Stakes;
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

    interface Work<T> {
        T run(Desk desk) throws SQLException;
    }

    interface Change {
        void run(Desk desk) throws SQLException;
    }

    final Book book;
    final Player player;
    private boolean usedRole;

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
            desk.save();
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

    /** The entry that the sender has a stake in, whether or not they hold it now. */
    Optional<EntrantRecord> stake() throws SQLException {
        return Stakes.entry(book.database, book.record, player.id());
    }

    boolean plays() throws SQLException {
        return stake().isPresent();
    }

    boolean playsAs(int entrant) throws SQLException {
        return stake().filter(own -> own.getEntrant().getNumber() == entrant).isPresent();
    }

    /** Whether the tournament is the sender's own, which they go on running if they enter it. */
    boolean owns() {
        long organiser = book.record.getOrganiser();
        return organiser == Ids.NONE
                ? player.may(Role.ROLE_ADMINISTRATOR)
                : organiser == player.id() && player.may(Role.ROLE_ORGANISER);
    }

    boolean organises() throws SQLException {
        return owns() || (player.may(Role.ROLE_ADMINISTRATOR) && !plays());
    }

    /** A judge or an administrator who has entered is a player here, and sees no hidden list or draft. */
    boolean judges() throws SQLException {
        return owns() || (player.may(Role.ROLE_JUDGE) && !plays());
    }

    void requireOrganiser() throws SQLException {
        if (!organises()) {
            throw Refusals.forbidden("Only the tournament's organiser may do that.");
        }
        usedRole = true;
    }

    void requireJudge() throws SQLException {
        if (!judges()) {
            throw Refusals.forbidden(
                    "Only the tournament's organiser or a judge who is not playing in it may do that.");
        }
        usedRole = true;
    }

    void requireNotAt(PairingOrBuilder table) throws SQLException {
        if (playsAs(table.getA().getEntrant()) || playsAs(table.getB().getEntrant())) {
            throw Refusals.forbidden("You cannot do that at your own table.");
        }
    }

    /** Remembers that the sender has used a role here, after which only the organiser may still enter. */
    void noteJudge() throws SQLException {
        Stakes.noteJudge(book.database, book.record, player);
    }

    void save() throws SQLException {
        if (usedRole && !owns()) {
            noteJudge();
        }
        book.save();
    }

    /** The subject of a line in the log. */
    String actor() throws SQLException {
        return (organises() ? "Organiser " : "Judge ") + player.username() + (plays() ? ", who also plays," : "");
    }
}
