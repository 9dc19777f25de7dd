package dev.warptable.server.competition.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AddEntrants;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.EntrantList;
import dev.warptable.server.competition.common.CompetitionRequest;
import dev.warptable.server.competition.results.TournamentTransaction;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.table.EntrantTable;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** The organiser adds entrants by name, perhaps from a spreadsheet, and gets an invitation for each. */
final class EntrantImport {
    private EntrantImport() {}

    static CompletableFuture<EntrantList> add(CompetitionRequest call, long id, AddEntrants add) {
        return TournamentContext.read(call, id, context -> {
                    context.requireOrganiser();
                    return id;
                })
                .thenCompose(allowed -> call.server().onWorker(() -> read(add)))
                .thenCompose(list -> add.getPreview()
                        ? TournamentContext.read(
                                call,
                                id,
                                context -> sift(context.transaction, list).build())
                        : enrol(call, id, list));
    }

    private static PlayerList read(AddEntrants add) {
        TournamentTexts.atMost("The number of entrants", add.getEntrantsCount(), Plans.MOST_ENTRANTS);
        if (add.getCsv().isEmpty() == (add.getEntrantsCount() == 0)) {
            throw RefusedException.malformed("Give either some entrants or a player list that is not empty.");
        }
        return add.getCsv().isEmpty()
                ? new PlayerList(
                        add.getEntrantsList().stream()
                                .map(TournamentTexts::details)
                                .toList(),
                        List.of())
                : PlayerList.read(add.getCsv().toByteArray());
    }

    /** Those who are new, and a note on the rest. */
    private static EntrantList.Builder sift(TournamentTransaction transaction, PlayerList list) throws SQLException {
        EntrantList.Builder fresh = EntrantList.newBuilder().addAllNotes(list.notes());
        Set<String> seen = new HashSet<>();
        List<String> twice = new ArrayList<>();
        List<String> entered = new ArrayList<>();
        for (EntrantDetails details : list.players()) {
            if (!seen.add(EntrantTable.nameKey(details.getName()))) {
                twice.add(details.getName());
            } else if (transaction.entrants.named(details.getName()).isPresent()) {
                entered.add(details.getName());
            } else {
                fresh.addEntrants(Entrant.newBuilder().setDetails(details));
            }
        }
        if (!twice.isEmpty()) {
            fresh.addNotes("Listed more than once, and taken once: " + TournamentTexts.some(twice)
                    + ". If they are different people, add an initial.");
        }
        if (!entered.isEmpty()) {
            fresh.addNotes("Already entered, and left as they are: " + TournamentTexts.some(entered) + ".");
        }
        Registration.requireRoom(transaction, fresh.getEntrantsCount());
        return fresh.setTotal(fresh.getEntrantsCount());
    }

    private static CompletableFuture<EntrantList> enrol(CompetitionRequest call, long id, PlayerList list) {
        EntrantList.Builder reply = EntrantList.newBuilder();
        return call.once(TournamentContext.at(call, id, context -> {
                    context.requireOrganiser();
                    TournamentTransaction transaction = context.transaction;
                    EntrantList.Builder fresh = sift(transaction, list);
                    long first = transaction.record.getLastEntrant() + 1L;
                    for (Entrant entrant : fresh.getEntrantsList()) {
                        transaction.put(
                                EntrantRecord.getDefaultInstance(),
                                Registration.next(transaction, entrant.getDetails()).toBuilder());
                    }
                    if (transaction.hasStarted() && fresh.getEntrantsCount() > 0) {
                        transaction.log(context.actor() + " adds "
                                + TournamentTexts.some(fresh.getEntrantsList().stream()
                                        .map(added -> added.getDetails().getName())
                                        .toList())
                                + ".");
                    }
                    context.save();
                    reply.addAllNotes(fresh.getNotesList());
                    return first;
                }))
                .thenCompose(first -> TournamentContext.read(call, id, context -> {
                    // By name, so that a retry is shown the same entrants.
                    Set<Integer> shown = new HashSet<>();
                    ViewerPermissions permissions = ViewerPermissions.of(context);
                    for (EntrantDetails details : list.players()) {
                        context.transaction
                                .entrants
                                .named(details.getName())
                                .filter(found -> found.getEntrant().getNumber() >= first
                                        && shown.add(found.getEntrant().getNumber()))
                                .ifPresent(found -> reply.addEntrants(permissions.entrant(found)));
                    }
                    return reply.setTotal(shown.size()).build();
                }));
    }
}
