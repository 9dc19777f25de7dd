package dev.warptable.server.competition.tournament;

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
import dev.warptable.server.competition.common.CompetitionRequest;
import dev.warptable.server.competition.common.Fixtures;
import dev.warptable.server.competition.common.LoopServices;
import dev.warptable.server.competition.results.TournamentTransaction;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.ListRecord;
import dev.warptable.server.store.records.ProfileRecord;
import dev.warptable.server.store.table.HoldingTable.Item;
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
final class ArmyLists {
    private static final int MOST_MEBIBYTES = 256;

    private record Offer(Setup setup, Document document) {}

    private record Checked(String title, ListRecord record, Document document) {}

    private ArmyLists() {}

    static CompletableFuture<Long> submit(CompetitionRequest call, long id, SubmitList submit) {
        LoopServices server = call.server();
        if (submit.getDocument().getName().isEmpty()
                && submit.getDocument().getContent().isEmpty()) {
            throw RefusedException.malformed("There is no list to submit.");
        }
        return call.unlessApplied(() -> TournamentContext.read(call, id, context -> {
                    open(context, submit);
                    Database database = context.transaction.database;
                    return new Offer(
                            Fixtures.opened(database, context.transaction.plan().getSetup()),
                            Fixtures.opened(database, context.player.id(), submit.getDocument()));
                })
                .thenCompose(offer -> server.onWorker(() -> check(server.fixtures(), offer)))
                .thenCompose(checked -> TournamentContext.change(call, id, context -> {
                    keep(context, open(context, submit), checked);
                    // An organiser submits for a whole field, which the tournament's own limit bounds.
                    if (!context.organises()) {
                        context.transaction
                                .database
                                .holdings()
                                .claim(
                                        Item.list(id),
                                        context.player.id(),
                                        checked.document.getContent().size(),
                                        server.services().limits());
                    }
                })));
    }

    /** The entrant, if the sender may replace their list now. */
    private static EntrantRecord open(TournamentContext context, SubmitList submit) throws SQLException {
        TournamentTransaction transaction = context.transaction;
        transaction.requireUnfinished();
        EntrantRecord entrant = context.entrant(submit.getEntrant());
        if (!context.holds(entrant)) {
            context.requireOrganiser();
        }
        if (context.organises()) {
            requireNotOwnFixed(context, entrant.getEntrant());
        } else if (isLocked(transaction.plan(), entrant.getEntrant(), transaction.hasStarted(), transaction.now)) {
            throw RefusedException.illegal("Your list is locked. Only the organiser can replace it now.");
        }
        return entrant;
    }

    /** An organiser who plays reads the others' lists only once their own is fixed, so it must stay so. */
    static boolean isFixed(TournamentTransaction transaction, Entrant entrant) {
        return entrant.getListStatus() == ListStatus.LIST_STATUS_APPROVED
                || isLocked(transaction.plan(), entrant, transaction.hasStarted(), transaction.now);
    }

    private static void requireNotOwnFixed(TournamentContext context, Entrant entrant) throws SQLException {
        if (context.playsAs(entrant.getNumber()) && isFixed(context.transaction, entrant)) {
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

    private static void keep(TournamentContext context, EntrantRecord before, Checked list) throws SQLException {
        TournamentTransaction transaction = context.transaction;
        int number = before.getEntrant().getNumber();
        if (transaction.record.getListBytes() + list.document.getContent().size() > (long) MOST_MEBIBYTES << 20) {
            throw Refusals.limit("A tournament's lists may have " + MOST_MEBIBYTES + " MiB in all.");
        }
        discard(transaction, number);
        transaction.record.setListBytes(
                transaction.record.getListBytes() + list.document.getContent().size());
        transaction.entrants.putList(number, list.record, list.document);
        EntrantRecord.Builder after = before.toBuilder();
        after.getEntrantBuilder()
                .setListStatus(ListStatus.LIST_STATUS_SUBMITTED)
                .setListTitle(list.title)
                .setListRevision(before.getEntrant().getListRevision() + 1)
                .clearListNote();
        transaction.put(before, after);
        if (before.getEntrant().getHasPlayed()) {
            transaction.log(context.actor() + " replaces the list of " + TournamentTransaction.name(before)
                    + ", from their next match.");
        } else if (context.organises() && context.plays()) {
            transaction.log(context.actor() + " submits the list of " + TournamentTransaction.name(before) + ".");
        }
    }

    static void discard(TournamentTransaction transaction, int entrant) throws SQLException {
        transaction.record.setListBytes(transaction.record.getListBytes()
                - transaction.entrants.document(entrant).getContent().size());
        transaction.entrants.removeList(entrant);
    }

    static void judge(TournamentContext context, Entrant.Builder entrant, ChangeEntrant change) throws SQLException {
        if (change.getListStatus() == ListStatus.UNRECOGNIZED) {
            throw RefusedException.malformed("A list is approved or rejected.");
        }
        if (entrant.getListStatus() == ListStatus.LIST_STATUS_UNSPECIFIED) {
            throw RefusedException.illegal(entrant.getDetails().getName() + " has submitted no list.");
        }
        if (change.getListStatus() != ListStatus.LIST_STATUS_APPROVED) {
            requireNotOwnFixed(context, entrant.build());
        }
        entrant.setListStatus(change.getListStatus())
                .setListNote(TournamentTexts.line("A note", change.getListNote(), TournamentTexts.LONGEST_NOTE));
    }

    static EntrantSheet show(TournamentContext context, ShowList show) throws SQLException {
        EntrantRecord entrant = context.entrant(show.getEntrant());
        ViewerPermissions permissions = ViewerPermissions.of(context);
        if (!permissions.seesList(entrant)) {
            throw hidden(permissions);
        }
        int number = entrant.getEntrant().getNumber();
        ListRecord list = context.transaction
                .entrants
                .list(number)
                .orElseThrow(() -> TournamentTransaction.missing("list from " + TournamentTransaction.name(entrant)));
        if (!entrant.getEntrant().getHasPlayed() && number != permissions.own()) {
            context.noteJudge();
        }
        return EntrantSheet.newBuilder()
                .setTitle(entrant.getEntrant().getListTitle())
                .addAllLines(list.getLinesList())
                .setDocument(context.transaction.entrants.document(number))
                .build();
    }

    private static RefusedException hidden(ViewerPermissions permissions) {
        return Refusals.forbidden(
                permissions.judges()
                        ? "You are playing, so the other lists are hidden until your own is approved or locked."
                        : "Lists are hidden until the start.");
    }

    static CompletableFuture<ListFlags> check(CompetitionRequest call, long id) {
        return TournamentContext.read(call, id, context -> {
                    context.requireJudge();
                    ViewerPermissions permissions = ViewerPermissions.of(context);
                    if (!permissions.readsLists()) {
                        throw hidden(permissions);
                    }
                    Map<String, ListRecord> lists = new LinkedHashMap<>();
                    for (EntrantRecord entrant : context.transaction.entrants.all()) {
                        if (entrant.getEntrant().getListStatus() != ListStatus.LIST_STATUS_UNSPECIFIED) {
                            context.transaction
                                    .entrants
                                    .list(entrant.getEntrant().getNumber())
                                    .ifPresent(list -> lists.put(TournamentTransaction.name(entrant), list));
                        }
                    }
                    return lists;
                })
                .thenCompose(lists -> call.server().onWorker(() -> flags(lists)));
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
