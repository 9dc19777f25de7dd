package dev.warptable.server.tournament;

import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.LogLine;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Pairing;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Holders;
import dev.warptable.server.ledger.Results;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Token;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.records.TournamentRecord;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes a player out of every tournament. Other players' results and standings stay as they were. */
public final class Forgetting {
    private static final int PAGE = 100;

    private Forgetting() {}

    /** On the store's thread. It never refuses. */
    public static void forget(Database database, long player, long now) throws SQLException {
        // Each leaves the player's list as it is dealt with.
        for (List<TournamentRecord> page = mine(database, player); !page.isEmpty(); page = mine(database, player)) {
            for (TournamentRecord record : page) {
                Book book = new Book(database, record, now);
                if (record.getOrganiser() == player) {
                    // An administrator can go on with it.
                    book.record.clearOrganiser().clearOrganiserUsername();
                }
                EntrantRecord entrant = book.entrants.of(player).orElse(null);
                if (entrant != null && entrant.getAccount() != Ids.NONE && entrant.getAccount() != player) {
                    giveBack(book, entrant);
                } else if (entrant != null && !entrant.getEntrant().getHasPlayed()) {
                    Entries.remove(book, entrant);
                } else if (entrant != null) {
                    anonymise(book, entrant);
                }
                book.save();
            }
        }
    }

    private static List<TournamentRecord> mine(Database database, long player) throws SQLException {
        return database.tournaments().pageOf(player, Long.MAX_VALUE, PAGE);
    }

    /** The guest was only playing for an account, which keeps the entry but loses a match that was waiting for the guest. */
    private static void giveBack(Book book, EntrantRecord entrant) throws SQLException {
        int number = entrant.getEntrant().getNumber();
        for (PairingRecord table : book.pairings.ofEntrant(number)) {
            // A live match is forfeited as any other of theirs is, and so counts as a game.
            boolean live = book.database
                    .matches()
                    .find(table.getMatch())
                    .filter(match -> match.getStatus() == MatchStatus.MATCH_STATUS_LIVE)
                    .isPresent();
            if (table.getMatchOpen() && !live && !table.getPairing().hasResult()) {
                forfeit(book, table.toBuilder(), number);
            }
        }
        Holders.give(book, entrant, entrant.getAccount(), false);
    }

    private static void forfeit(Book book, PairingRecord.Builder table, int loser) throws SQLException {
        boolean first = table.getPairing().getA().getEntrant() == loser;
        Results.record(
                book,
                table,
                GameResult.newBuilder()
                        .setOutcome(first ? GameOutcome.GAME_OUTCOME_B_WINS : GameOutcome.GAME_OUTCOME_A_WINS)
                        .setUnplayed(true)
                        .setReason("A player has left the server.")
                        .build());
    }

    private static void anonymise(Book book, EntrantRecord before) throws SQLException {
        int number = before.getEntrant().getNumber();
        String name = "Former player " + number;
        Lists.discard(book, number);
        book.put(
                before,
                EntrantRecord.newBuilder()
                        .setSecret(Token.newSecret())
                        .setEntrant(Entrant.newBuilder()
                                .setNumber(number)
                                .setDetails(EntrantDetails.newBuilder()
                                        .setName(name)
                                        .setSeed(
                                                before.getEntrant().getDetails().getSeed()))
                                .setHasPlayed(true)
                                .setDropped(before.getEntrant().getDropped() || !book.isOver())));
        Pattern mention =
                Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(Book.name(before)) + "(?![\\p{L}\\p{N}])");
        for (PairingRecord stored : book.pairings.ofEntrant(number)) {
            PairingRecord.Builder table = stored.toBuilder().clearNeedsSeats();
            Pairing.Builder pairing = table.getPairingBuilder().clearCall();
            pairing.setNote(mention.matcher(pairing.getNote()).replaceAll(name))
                    .setUnrated(mention.matcher(pairing.getUnrated()).replaceAll(name));
            if (pairing.hasResult()) {
                book.put(table);
            } else {
                forfeit(book, table, number);
            }
        }
        for (LogLine line : book.database.tournaments().lines(book.id, Integer.MAX_VALUE, Integer.MAX_VALUE)) {
            Matcher text = mention.matcher(line.getText());
            if (text.find()) {
                book.database
                        .tournaments()
                        .putLine(
                                book.id,
                                line.toBuilder().setText(text.replaceAll(name)).build());
            }
        }
    }
}
