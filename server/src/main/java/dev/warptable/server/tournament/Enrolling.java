package dev.warptable.server.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AddEntrants;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.EntrantList;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.office.Call;
import dev.warptable.server.store.EntrantTable;
import dev.warptable.server.store.records.EntrantRecord;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** The organiser adds entrants by name, perhaps from a spreadsheet, and gets an invitation for each. */
final class Enrolling {
    private Enrolling() {}

    static CompletableFuture<EntrantList> add(Call call, long id, AddEntrants add) {
        return Desk.read(call, id, desk -> {
                    desk.requireOrganiser();
                    return id;
                })
                .thenCompose(allowed -> call.office().onWorker(() -> read(add)))
                .thenCompose(list -> add.getPreview()
                        ? Desk.read(call, id, desk -> sift(desk.book, list).build())
                        : enrol(call, id, list));
    }

    private static PlayerList read(AddEntrants add) {
        Words.atMost("The number of entrants", add.getEntrantsCount(), Plans.MOST_ENTRANTS);
        if (add.getCsv().isEmpty() == (add.getEntrantsCount() == 0)) {
            throw RefusedException.malformed("Give either some entrants or a player list that is not empty.");
        }
        return add.getCsv().isEmpty()
                ? new PlayerList(
                        add.getEntrantsList().stream().map(Words::details).toList(), List.of())
                : PlayerList.read(add.getCsv().toByteArray());
    }

    /** Those who are new, and a note on the rest. */
    private static EntrantList.Builder sift(Book book, PlayerList list) throws SQLException {
        EntrantList.Builder fresh = EntrantList.newBuilder().addAllNotes(list.notes());
        Set<String> seen = new HashSet<>();
        List<String> twice = new ArrayList<>();
        List<String> entered = new ArrayList<>();
        for (EntrantDetails details : list.players()) {
            if (!seen.add(EntrantTable.nameKey(details.getName()))) {
                twice.add(details.getName());
            } else if (book.entrants.named(details.getName()).isPresent()) {
                entered.add(details.getName());
            } else {
                fresh.addEntrants(Entrant.newBuilder().setDetails(details));
            }
        }
        if (!twice.isEmpty()) {
            fresh.addNotes("Listed more than once, and taken once: " + Words.some(twice)
                    + ". If they are different people, add an initial.");
        }
        if (!entered.isEmpty()) {
            fresh.addNotes("Already entered, and left as they are: " + Words.some(entered) + ".");
        }
        Entries.requireRoom(book, fresh.getEntrantsCount());
        return fresh.setTotal(fresh.getEntrantsCount());
    }

    private static CompletableFuture<EntrantList> enrol(Call call, long id, PlayerList list) {
        EntrantList.Builder reply = EntrantList.newBuilder();
        return call.once(Desk.at(call, id, desk -> {
                    desk.requireOrganiser();
                    Book book = desk.book;
                    EntrantList.Builder fresh = sift(book, list);
                    long first = book.record.getLastEntrant() + 1L;
                    for (Entrant entrant : fresh.getEntrantsList()) {
                        book.put(
                                EntrantRecord.getDefaultInstance(),
                                Entries.next(book, entrant.getDetails()).toBuilder());
                    }
                    if (book.hasStarted() && fresh.getEntrantsCount() > 0) {
                        book.log(desk.actor() + " adds "
                                + Words.some(fresh.getEntrantsList().stream()
                                        .map(added -> added.getDetails().getName())
                                        .toList())
                                + ".");
                    }
                    desk.save();
                    reply.addAllNotes(fresh.getNotesList());
                    return first;
                }))
                .thenCompose(first -> Desk.read(call, id, desk -> {
                    // By name, so that a retry is shown the same entrants.
                    Set<Integer> shown = new HashSet<>();
                    Sight sight = Sight.of(desk);
                    for (EntrantDetails details : list.players()) {
                        desk.book
                                .entrants
                                .named(details.getName())
                                .filter(found -> found.getEntrant().getNumber() >= first
                                        && shown.add(found.getEntrant().getNumber()))
                                .ifPresent(found -> reply.addEntrants(sight.entrant(found)));
                    }
                    return reply.setTotal(shown.size()).build();
                }));
    }
}
