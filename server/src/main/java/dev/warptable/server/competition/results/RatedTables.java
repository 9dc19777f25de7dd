package dev.warptable.server.competition.results;

import dev.warptable.proto.Pairing;
import dev.warptable.server.competition.rating.Ladders;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Decides before a table's game whether it is rated and for whom, so that its result does what its players were told. */
public final class RatedTables {
    private RatedTables() {}

    /** Only games between two accounts of one kind are rated. The caller puts the table. */
    public static void decide(TournamentTransaction transaction, PairingRecord.Builder table) throws SQLException {
        Pairing.Builder pairing =
                table.clearLadder().clearAccounts().getPairingBuilder().clearUnrated();
        if (!transaction.plan().getRated() || !pairing.hasB()) {
            return;
        }
        List<EntrantRecord> seated = transaction.seated(pairing);
        List<Long> accounts = new ArrayList<>();
        List<String> guests = new ArrayList<>();
        for (EntrantRecord entrant : seated) {
            EntryHolders.account(transaction, entrant)
                    .ifPresentOrElse(
                            account -> accounts.add(account.id()),
                            () -> guests.add(TournamentTransaction.name(entrant)));
        }
        boolean bots = seated.get(0).getEntrant().getBot();
        if (!guests.isEmpty()) {
            pairing.setUnrated("Not rated: " + String.join(" and ", guests) + (guests.size() == 1 ? " has" : " have")
                    + " no account.");
        } else if (bots != seated.get(1).getEntrant().getBot()) {
            pairing.setUnrated("Not rated: a person meets a bot.");
        } else {
            table.setLadder(Ladders.name(transaction.plan().getSetup().getRuleset(), bots))
                    .addAllAccounts(accounts);
        }
    }

    /** Decides it first, if a version that did not had paired the table. */
    public static boolean isRated(TournamentTransaction transaction, PairingRecord.Builder table) throws SQLException {
        if (table.getLadder().isEmpty() && table.getPairing().getUnrated().isEmpty()) {
            decide(transaction, table);
        }
        return !table.getLadder().isEmpty();
    }

    /** After a change of holder. A game that is under way stays as it is, or whoever was losing could unrate it. */
    static void reconsider(TournamentTransaction transaction, PairingRecord.Builder table) throws SQLException {
        boolean rated = isRated(transaction, table);
        Pairing pairing = table.getPairing();
        // Nothing tells the server when a physical game begins.
        boolean underWay = transaction.plan().getInPerson()
                ? !transaction.isDraft(pairing.getRound()) && (rated || pairing.hasReported())
                : transaction
                        .database
                        .matches()
                        .find(table.getMatch())
                        .filter(Settlement::hasBegun)
                        .isPresent();
        if (!underWay) {
            decide(transaction, table);
        }
    }
}
