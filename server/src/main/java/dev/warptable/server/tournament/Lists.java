package dev.warptable.server.tournament;

import dev.warptable.content.Names;
import dev.warptable.engine.Inspection;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.Document;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantSheet;
import dev.warptable.proto.ListFlag;
import dev.warptable.proto.ListFlags;
import dev.warptable.proto.ListStatus;
import dev.warptable.proto.ProfileVariant;
import dev.warptable.proto.Setup;
import dev.warptable.proto.ShowList;
import dev.warptable.proto.SubmitList;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.match.Fixtures;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.office.Call;
import dev.warptable.server.office.Office;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.HoldingTable.Item;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.ListRecord;
import dev.warptable.server.store.records.ProfileRecord;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/** Army lists: submitted, approved, locked, and compared between entrants. */
final class Lists {
    private static final int MOST_MEBIBYTES = 256;

    private record Offer(Setup setup, Document document) {}

    private record Checked(String title, ListRecord record, Document document) {}

    private Lists() {}

    static CompletableFuture<Long> submit(Call call, long id, SubmitList submit) {
        Office office = call.office();
        if (submit.getDocument().getName().isEmpty()
                && submit.getDocument().getContent().isEmpty()) {
            throw RefusedException.malformed("There is no list to submit.");
        }
        return call.unlessApplied(() -> Desk.read(call, id, desk -> {
                    open(desk, submit);
                    Database database = desk.book.database;
                    return new Offer(
                            Fixtures.opened(database, desk.book.plan().getSetup()),
                            Fixtures.opened(database, desk.player.id(), submit.getDocument()));
                })
                .thenCompose(offer -> office.onWorker(() -> check(office.fixtures(), offer)))
                .thenCompose(checked -> Desk.change(call, id, desk -> {
                    keep(desk, open(desk, submit), checked);
                    // An organiser submits for a whole field, which the tournament's own limit bounds.
                    if (!desk.organises()) {
                        desk.book
                                .database
                                .holdings()
                                .claim(
                                        Item.list(id),
                                        desk.player.id(),
                                        checked.document.getContent().size(),
                                        office.services().limits());
                    }
                })));
    }

    /** The entrant, if the sender may replace their list now. */
    private static EntrantRecord open(Desk desk, SubmitList submit) throws SQLException {
        Book book = desk.book;
        book.requireUnfinished();
        EntrantRecord entrant = desk.entrant(submit.getEntrant());
        if (!desk.holds(entrant)) {
            desk.requireOrganiser();
        }
        if (desk.organises()) {
            requireNotOwnFixed(desk, entrant.getEntrant());
        } else if (isLocked(book.plan(), entrant.getEntrant(), book.hasStarted(), book.now)) {
            throw RefusedException.illegal("Your list is locked. Only the organiser can replace it now.");
        }
        return entrant;
    }

    /** An organiser who plays reads the others' lists only once their own is fixed, so it must stay so. */
    static boolean isFixed(Book book, Entrant entrant) {
        return entrant.getListStatus() == ListStatus.LIST_STATUS_APPROVED
                || isLocked(book.plan(), entrant, book.hasStarted(), book.now);
    }

    private static void requireNotOwnFixed(Desk desk, Entrant entrant) throws SQLException {
        if (desk.playsAs(entrant.getNumber()) && isFixed(desk.book, entrant)) {
            throw RefusedException.illegal("Your own list is locked, since you can now read the others.");
        }
    }

    /** The start shows everyone's list, so only a late entrant with none that will do may still send one. */
    static boolean isLocked(TournamentPlan plan, Entrant entrant, boolean started, long now) {
        boolean stands = entrant.getListStatus() == ListStatus.LIST_STATUS_SUBMITTED
                || entrant.getListStatus() == ListStatus.LIST_STATUS_APPROVED;
        boolean late = plan.getListsLockMillis() > 0 && now >= plan.getListsLockMillis();
        return entrant.getHasPlayed() || (stands && (started || late));
    }

    private static Checked check(Fixtures fixtures, Offer offer) {
        String title = fixtures.admit(offer.setup, offer.document);
        Inspection inspection = fixtures.inspect(offer.setup, offer.document);
        ListRecord.Builder record = ListRecord.newBuilder().addAllLines(inspection.lines());
        inspection
                .profiles()
                .forEach(printed -> record.addProfiles(
                        ProfileRecord.newBuilder().setName(printed.name()).setProfile(printed.profile())));
        return new Checked(title, record.build(), offer.document);
    }

    private static void keep(Desk desk, EntrantRecord before, Checked list) throws SQLException {
        Book book = desk.book;
        int number = before.getEntrant().getNumber();
        if (book.record.getListBytes() + list.document.getContent().size() > (long) MOST_MEBIBYTES << 20) {
            throw Refusals.limit("A tournament's lists may have " + MOST_MEBIBYTES + " MiB in all.");
        }
        discard(book, number);
        book.record.setListBytes(
                book.record.getListBytes() + list.document.getContent().size());
        book.entrants.putList(number, list.record, list.document);
        EntrantRecord.Builder after = before.toBuilder();
        after.getEntrantBuilder()
                .setListStatus(ListStatus.LIST_STATUS_SUBMITTED)
                .setListTitle(list.title)
                .setListRevision(before.getEntrant().getListRevision() + 1)
                .clearListNote();
        book.put(before, after);
        if (before.getEntrant().getHasPlayed()) {
            book.log(desk.actor() + " replaces the list of " + Book.name(before) + ", from their next match.");
        } else if (desk.organises() && desk.plays()) {
            book.log(desk.actor() + " submits the list of " + Book.name(before) + ".");
        }
    }

    static void discard(Book book, int entrant) throws SQLException {
        book.record.setListBytes(book.record.getListBytes()
                - book.entrants.document(entrant).getContent().size());
        book.entrants.removeList(entrant);
    }

    static void judge(Desk desk, Entrant.Builder entrant, ChangeEntrant change) throws SQLException {
        if (change.getListStatus() == ListStatus.UNRECOGNIZED) {
            throw RefusedException.malformed("A list is approved or rejected.");
        }
        if (entrant.getListStatus() == ListStatus.LIST_STATUS_UNSPECIFIED) {
            throw RefusedException.illegal(entrant.getDetails().getName() + " has submitted no list.");
        }
        if (change.getListStatus() != ListStatus.LIST_STATUS_APPROVED) {
            requireNotOwnFixed(desk, entrant.build());
        }
        entrant.setListStatus(change.getListStatus())
                .setListNote(Words.line("A note", change.getListNote(), Words.LONGEST_NOTE));
    }

    static EntrantSheet show(Desk desk, ShowList show) throws SQLException {
        EntrantRecord entrant = desk.entrant(show.getEntrant());
        Sight sight = Sight.of(desk);
        if (!sight.seesList(entrant)) {
            throw hidden(sight);
        }
        int number = entrant.getEntrant().getNumber();
        ListRecord list =
                desk.book.entrants.list(number).orElseThrow(() -> Book.missing("list from " + Book.name(entrant)));
        if (!entrant.getEntrant().getHasPlayed() && number != sight.own()) {
            desk.noteJudge();
        }
        return EntrantSheet.newBuilder()
                .setTitle(entrant.getEntrant().getListTitle())
                .addAllLines(list.getLinesList())
                .setDocument(desk.book.entrants.document(number))
                .build();
    }

    private static RefusedException hidden(Sight sight) {
        return Refusals.forbidden(
                sight.judges()
                        ? "You are playing, so the other lists are hidden until your own is approved or locked."
                        : "Lists are hidden until the start.");
    }

    static CompletableFuture<ListFlags> check(Call call, long id) {
        return Desk.read(call, id, desk -> {
                    desk.requireJudge();
                    Sight sight = Sight.of(desk);
                    if (!sight.readsLists()) {
                        throw hidden(sight);
                    }
                    Map<String, ListRecord> lists = new LinkedHashMap<>();
                    for (EntrantRecord entrant : desk.book.entrants.all()) {
                        if (entrant.getEntrant().getListStatus() != ListStatus.LIST_STATUS_UNSPECIFIED) {
                            desk.book
                                    .entrants
                                    .list(entrant.getEntrant().getNumber())
                                    .ifPresent(list -> lists.put(Book.name(entrant), list));
                        }
                    }
                    return lists;
                })
                .thenCompose(lists -> call.office().onWorker(() -> flags(lists)));
    }

    private static ListFlags flags(Map<String, ListRecord> lists) {
        Map<String, String> spellings = new TreeMap<>();
        Map<String, Map<String, Set<String>>> holders = new HashMap<>();
        lists.forEach((entrant, list) -> list.getProfilesList().forEach(printed -> {
            String key = Names.key(printed.getName());
            spellings.putIfAbsent(key, printed.getName());
            holders.computeIfAbsent(key, first -> new TreeMap<>())
                    .computeIfAbsent(printed.getProfile(), first -> new TreeSet<>())
                    .add(entrant);
        }));
        ListFlags.Builder flags = ListFlags.newBuilder();
        spellings.forEach((key, name) -> {
            Map<String, Set<String>> variants = holders.getOrDefault(key, Map.of());
            // Two profiles under one name are no sign of editing if everyone who has one has both.
            if (Set.copyOf(variants.values()).size() > 1) {
                flags.addFlags(ListFlag.newBuilder()
                        .setName(name)
                        .addAllVariants(variants.entrySet().stream()
                                .sorted(Comparator.comparingInt(
                                        variant -> -variant.getValue().size()))
                                .map(variant -> ProfileVariant.newBuilder()
                                        .setProfile(variant.getKey())
                                        .addAllEntrants(variant.getValue())
                                        .build())
                                .toList()));
            }
        });
        return flags.build();
    }
}
