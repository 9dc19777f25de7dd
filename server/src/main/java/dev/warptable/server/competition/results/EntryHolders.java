package dev.warptable.server.competition.results;

import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.table.Player;
import java.sql.SQLException;
import java.util.Optional;

/** Who holds an entry, and which account it plays for. */
public final class EntryHolders {
    private EntryHolders() {}

    /** The account whose rating the entry's games move. */
    static Optional<Player> account(TournamentTransaction transaction, EntrantRecord entrant) throws SQLException {
        return transaction
                .database
                .players()
                .find(entrant.getAccount() != Ids.NONE ? entrant.getAccount() : entrant.getPlayer())
                .filter(player -> !player.isGuest());
    }

    /** The account that the entry keeps if a guest opens its invitation. A new invitation may be for a substitute. */
    public static Optional<Player> lastingAccount(TournamentTransaction transaction, EntrantRecord entrant)
            throws SQLException {
        return entrant.getRelinked() ? Optional.empty() : account(transaction, entrant);
    }

    /** Gives a guest's entries their new account. For the store job that registers them; it never refuses. */
    public static void registered(Database database, long player, long now) throws SQLException {
        for (long tournament : database.tournaments().unfinishedEnteredBy(player)) {
            TournamentTransaction transaction = TournamentTransaction.open(database, tournament, now);
            give(transaction, transaction.entrants.heldBy(player).orElseThrow(), player, false);
            transaction.save();
        }
    }

    /** Puts the entry in the player's hands, where it may be already, and brings its tables up to date. */
    public static void give(TournamentTransaction transaction, EntrantRecord before, long player, boolean bot)
            throws SQLException {
        Player holder = transaction.database.players().get(player);
        boolean moves = before.getPlayer() != player;
        Optional<Player> earlier = account(transaction, before);
        Optional<Player> account =
                !holder.isGuest() ? Optional.of(holder) : moves ? lastingAccount(transaction, before) : earlier;
        boolean samePerson = !moves || (account.isPresent() && account.equals(earlier));

        EntrantRecord.Builder after = before.toBuilder()
                .setPlayer(player)
                .setAccount(holder.isGuest() ? account.map(Player::id).orElse(Ids.NONE) : Ids.NONE)
                .setRelinked(before.getRelinked() && !moves);
        after.getEntrantBuilder()
                .setClaimed(true)
                .setUsername(account.map(Player::username).orElse(""))
                .setBot(bot || (samePerson && before.getEntrant().getBot()));
        if (after.build().equals(before)) {
            return;
        }
        int number = before.getEntrant().getNumber();
        if (before.getEntrant().getHasPlayed() && !earlier.equals(account)) {
            // Only those with a role are kept, so that passing an entry round cannot grow the record.
            earlier.filter(former -> !former.roles().isEmpty())
                    .ifPresent(former -> transaction.record.putFormerEntrants(former.id(), number));
        }
        transaction.put(before, after);
        for (PairingRecord stored : transaction.pairings.ofEntrant(number)) {
            if (!stored.getPairing().hasResult()) {
                PairingRecord.Builder table = stored.toBuilder().setNeedsSeats(stored.getMatchOpen());
                RatedTables.reconsider(transaction, table);
                transaction.put(table);
                transaction.wake();
            }
        }
    }
}
