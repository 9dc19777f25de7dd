package dev.warptable.server.competition.tournament;

import dev.warptable.proto.PairingOrBuilder;
import dev.warptable.proto.Role;
import dev.warptable.server.competition.common.CompetitionRequest;
import dev.warptable.server.competition.results.ConflictsOfInterest;
import dev.warptable.server.competition.results.TournamentTransaction;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.table.Player;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The tournament that a request is about and the player who sent it, with the checks of what that player may do. It
 * lasts for one store job.
 */
final class TournamentContext {

    interface Work<T> {
        T run(TournamentContext context) throws SQLException;
    }

    interface Change {
        void run(TournamentContext context) throws SQLException;
    }

    final TournamentTransaction transaction;
    final Player player;
    private boolean usedRole;

    TournamentContext(TournamentTransaction transaction, Player player) {
        this.transaction = transaction;
        this.player = player;
    }

    static <T> StoreLane.Work<T> at(CompetitionRequest call, long tournament, Work<T> work) {
        return database -> work.run(new TournamentContext(
                TournamentTransaction.open(database, tournament, call.server().now()), call.player()));
    }

    static <T> CompletableFuture<T> read(CompetitionRequest call, long tournament, Work<T> work) {
        return call.server().inStore(at(call, tournament, work));
    }

    /** Applies once, as a new revision, and completes with the tournament's id. */
    static CompletableFuture<Long> change(CompetitionRequest call, long tournament, Change change) {
        return call.once(at(call, tournament, context -> {
            change.run(context);
            context.save();
            return tournament;
        }));
    }

    Optional<EntrantRecord> own() throws SQLException {
        return transaction.entrants.heldBy(player.id());
    }

    /** Zero stands for the sender's own entry. */
    EntrantRecord entrant(int number) throws SQLException {
        return number != 0
                ? transaction.entrant(number)
                : own().orElseThrow(() -> Refusals.forbidden("You have not entered this tournament."));
    }

    boolean holds(EntrantRecord entrant) {
        return player.id() != Ids.NONE && entrant.getPlayer() == player.id();
    }

    /** The entry that the sender has a stake in, whether or not they hold it now. */
    Optional<EntrantRecord> stake() throws SQLException {
        return ConflictsOfInterest.entry(transaction.database, transaction.record, player.id());
    }

    boolean plays() throws SQLException {
        return stake().isPresent();
    }

    boolean playsAs(int entrant) throws SQLException {
        return stake().filter(own -> own.getEntrant().getNumber() == entrant).isPresent();
    }

    /** Whether the tournament is the sender's own, which they go on running if they enter it. */
    boolean owns() {
        long organiser = transaction.record.getOrganiser();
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
        ConflictsOfInterest.noteJudge(transaction.database, transaction.record, player);
    }

    void save() throws SQLException {
        if (usedRole && !owns()) {
            noteJudge();
        }
        transaction.save();
    }

    /** The subject of a line in the log. */
    String actor() throws SQLException {
        return (organises() ? "Organiser " : "Judge ") + player.username() + (plays() ? ", who also plays," : "");
    }
}
