package dev.warptable.server.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.Enter;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.EntrantOrBuilder;
import dev.warptable.proto.ListStatus;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.RemoveEntrant;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Holders;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.pairing.Readiness;
import dev.warptable.server.store.AppointmentTable;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Token;
import dev.warptable.server.store.records.EntrantRecord;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** How entrants come and go: registration, invitations, check-in and drops. */
final class Entries {
    private static final int SECRET_DIGITS = 32;
    private static final String SEPARATOR = ".";

    private Entries() {}

    /** The tournament's id, from that or from an invitation. */
    static long tournament(String idOrInvitation) {
        int end = idOrInvitation.indexOf(SEPARATOR);
        return Ids.parse(end < 0 ? idOrInvitation : idOrInvitation.substring(0, end));
    }

    static String invitation(long tournament, EntrantRecord entrant) {
        return String.join(
                SEPARATOR, Ids.text(tournament), Ids.text(entrant.getEntrant().getNumber()), entrant.getSecret());
    }

    /** The entry that an invitation is for. Empty for a plain id. */
    static Optional<EntrantRecord> invited(Book book, String idOrInvitation) throws SQLException {
        String[] parts = idOrInvitation.split(Pattern.quote(SEPARATOR), 3);
        if (parts.length == 1) {
            return Optional.empty();
        }
        return Optional.of(book.entrants
                .find((int) Ids.parse(parts[1]))
                .filter(entrant -> MessageDigest.isEqual(
                        invitation(book.id, entrant).getBytes(StandardCharsets.UTF_8),
                        idOrInvitation.getBytes(StandardCharsets.UTF_8)))
                .orElseThrow(() -> new RefusedException(
                        RefusalCode.REFUSAL_CODE_NOT_FOUND,
                        "That invitation is incomplete or has been replaced. Ask the organiser for a new one.")));
    }

    static void tell(Book book, long player) {
        if (player != Ids.NONE) {
            book.database.post(AppointmentTable.topic(player), "");
        }
    }

    static void enter(Desk desk, String idOrInvitation, Enter enter) throws SQLException {
        Book book = desk.book;
        EntrantRecord invited = invited(book, idOrInvitation).orElse(null);
        EntrantRecord own = book.entrants.of(desk.player.id()).orElse(null);
        if (own != null && invited != null && !own.equals(invited)) {
            throw RefusedException.illegal("You have already entered as " + Book.name(own)
                    + ", and this invitation is for " + Book.name(invited) + ".");
        }
        boolean hasJudged = book.record.getJudgesList().contains(desk.player.id());
        if (own == null && hasJudged && book.record.getOrganiser() != desk.player.id()) {
            throw Refusals.forbidden(
                    "You have judged this tournament or seen what it hides from players, so you cannot also play in it.");
        }
        EntrantRecord entrant = own != null ? own : invited != null ? invited : register(desk, enter);
        Holders.give(book, entrant, desk.player.id(), enter.getBot());
        if (entrant.getPlayer() != Ids.NONE && !desk.holds(entrant)) {
            tell(book, entrant.getPlayer());
            book.log("The entry of " + Book.name(entrant) + " moves to "
                    + (own != null ? "its own account." : "whoever has just opened its invitation."));
        }
        if (own == null && desk.owns()) {
            book.log("Organiser " + desk.player.username() + " enters as " + Book.name(entrant)
                    + (hasJudged ? ", after judging or reading hidden lists." : "."));
        }
        tell(book, desk.player.id());
    }

    private static EntrantRecord register(Desk desk, Enter enter) throws SQLException {
        Book book = desk.book;
        if (book.plan().getByInvitation()) {
            throw Refusals.forbidden("This tournament is by invitation. Ask its organiser for your link.");
        }
        requireRoom(book, 1);
        if (book.hasStarted() && !book.plan().getLateEntry()) {
            throw RefusedException.illegal("The tournament has started. Ask its organiser to add you.");
        }
        EntrantDetails asked = enter.getDetails();
        EntrantDetails details = Words.details(asked.toBuilder()
                .setName(asked.getName().isBlank() ? desk.player.name() : asked.getName())
                .clearSeed()
                .build());
        requireFree(book, details.getName(), 0);
        EntrantRecord entrant = next(book, details);
        book.put(EntrantRecord.getDefaultInstance(), entrant.toBuilder());
        return entrant;
    }

    static void requireRoom(Book book, int more) {
        book.requireUnfinished();
        boolean swissGoesOn = Plans.isSwiss(book.plan()) && book.lastRound().getBracketSize() == 0;
        if (book.hasStarted()
                && !swissGoesOn
                && !book.record.getRoundsList().stream().allMatch(round -> book.isDraft(round.getNumber()))) {
            throw RefusedException.illegal("Nobody can enter once a bracket or a round robin has been drawn.");
        }
        if (book.record.getEntrants() + more > Plans.capacity(book.plan())) {
            throw Refusals.limit("The tournament has room for " + Plans.capacity(book.plan()) + " entrants, and "
                    + book.record.getEntrants() + " have entered.");
        }
    }

    private static void requireFree(Book book, String name, int asker) throws SQLException {
        if (book.entrants
                .named(name)
                .filter(other -> other.getEntrant().getNumber() != asker)
                .isPresent()) {
            throw new RefusedException(
                    RefusalCode.REFUSAL_CODE_TAKEN,
                    "Someone has already entered as " + name + ". Add an initial or a nickname.");
        }
    }

    /** Counts a new entrant, who is yet to be put. */
    static EntrantRecord next(Book book, EntrantDetails details) {
        book.record.setEntrants(book.record.getEntrants() + 1).setLastEntrant(book.record.getLastEntrant() + 1);
        return EntrantRecord.newBuilder()
                .setEntrant(Entrant.newBuilder()
                        .setNumber(book.record.getLastEntrant())
                        .setDetails(details))
                .setSecret(secret())
                .build();
    }

    private static String secret() {
        return Token.newSecret().substring(0, SECRET_DIGITS);
    }

    static void change(Desk desk, ChangeEntrant change) throws SQLException {
        Book book = desk.book;
        EntrantRecord before = desk.entrant(change.getEntrant());
        boolean staff = desk.judges();
        if (!staff) {
            requirePlayersOwn(desk, before, change);
        } else if (change.hasDetails()
                || change.hasDropped()
                || change.getListStatus() != ListStatus.LIST_STATUS_UNSPECIFIED) {
            // Checking players in is no ruling, so whoever helps with it may still enter.
            desk.requireJudge();
        }
        Expectations.check(change, before);
        EntrantRecord.Builder after = before.toBuilder();
        Entrant.Builder entrant = after.getEntrantBuilder();
        List<String> acts = new ArrayList<>();
        if (change.hasDetails()) {
            int seed = staff
                    ? seed(desk, entrant, change.getDetails().getSeed())
                    : entrant.getDetails().getSeed();
            entrant.setDetails(
                    Words.details(change.getDetails().toBuilder().setSeed(seed).build()));
            requireFree(book, Book.name(after), entrant.getNumber());
            acts.add("changes the details of ");
        }
        if (change.getListStatus() != ListStatus.LIST_STATUS_UNSPECIFIED) {
            Lists.judge(desk, entrant, change);
        }
        if (change.getNewInvitation()) {
            desk.requireOrganiser();
            after.setSecret(secret()).setRelinked(true);
            acts.add("makes a new invitation for ");
        }
        entrant.setCheckedIn(change.hasCheckedIn() ? change.getCheckedIn() : entrant.getCheckedIn());
        if (change.hasDropped() && change.getDropped() != entrant.getDropped()) {
            book.requireUnfinished();
            if (!change.getDropped()
                    && entrant.getHasPlayed()
                    && !entrant.getClaimed()
                    && !book.plan().getInPerson()) {
                throw RefusedException.illegal("Nobody holds this entry. Its invitation must be opened first.");
            }
            entrant.setDropped(change.getDropped());
            acts.add(change.getDropped() ? "drops " : "reinstates ");
        }
        book.put(before, after);
        for (String act : book.hasStarted() ? acts : List.<String>of()) {
            book.log(staff ? desk.actor() + " " + act + Book.name(after) + "." : Book.name(after) + " drops.");
        }
    }

    /** An organiser who plays keeps the seed that they have. */
    private static int seed(Desk desk, EntrantOrBuilder entrant, int asked) throws SQLException {
        if (!desk.playsAs(entrant.getNumber())) {
            return asked;
        }
        if (asked != 0 && asked != entrant.getDetails().getSeed()) {
            throw Refusals.forbidden("You cannot change your own seed.");
        }
        return entrant.getDetails().getSeed();
    }

    private static void requirePlayersOwn(Desk desk, EntrantRecord entrant, ChangeEntrant change) throws SQLException {
        Book book = desk.book;
        if (!desk.holds(entrant) || change.getListStatus() != ListStatus.LIST_STATUS_UNSPECIFIED) {
            desk.requireJudge();
        }
        if (book.hasStarted() && (change.hasDetails() || (change.hasDropped() && !change.getDropped()))) {
            throw Refusals.forbidden("The tournament has started, so ask its organiser to do that.");
        }
        if (change.getCheckedIn() && book.now < book.plan().getCheckInOpensMillis()) {
            throw RefusedException.illegal("Check-in has not opened yet.");
        }
    }

    static void remove(Desk desk, RemoveEntrant remove) throws SQLException {
        EntrantRecord entrant = desk.entrant(remove.getEntrant());
        if (!desk.holds(entrant)) {
            desk.requireOrganiser();
        }
        if (entrant.getEntrant().getHasPlayed()) {
            throw RefusedException.illegal(Book.name(entrant) + " has been paired, and so can only drop.");
        }
        remove(desk.book, entrant);
    }

    static void remove(Book book, EntrantRecord entrant) throws SQLException {
        if (Readiness.missing(book.plan(), entrant.getEntrant()).isEmpty()) {
            book.pairAfresh();
        }
        Lists.discard(book, entrant.getEntrant().getNumber());
        book.entrants.remove(entrant.getEntrant().getNumber());
        book.record.setEntrants(book.record.getEntrants() - 1);
        tell(book, entrant.getPlayer());
    }
}
