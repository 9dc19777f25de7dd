package dev.warptable.server.tournament;

import dev.warptable.content.ContentException;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Announce;
import dev.warptable.proto.Document;
import dev.warptable.proto.EndTournament;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.ListStatus;
import dev.warptable.proto.LogLine;
import dev.warptable.proto.Role;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.Setup;
import dev.warptable.proto.StartTournament;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentStatus;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Results;
import dev.warptable.server.match.Fixtures;
import dev.warptable.server.match.MatchPacks;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.office.Call;
import dev.warptable.server.office.Office;
import dev.warptable.server.pairing.Readiness;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.records.TournamentRecord;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;

/** A tournament as a whole: making it, revising it, starting it and ending it. */
final class Organising {
    private static final int MOST_UNFINISHED = 100;
    private static final int LONGEST_ANNOUNCEMENT = 1000;

    /** What a revised plan is checked against. */
    private record Held(TournamentPlan plan, Setup whole, Map<String, Document> lists) {}

    private Organising() {}

    static CompletableFuture<Long> create(Call call, TournamentPlan asked) {
        Player organiser = call.player();
        if (!organiser.may(Role.ROLE_ORGANISER)) {
            throw Refusals.forbidden("Only an organiser may create a tournament. An administrator gives that role.");
        }
        Office office = call.office();
        return office.onWorker(
                        () -> Plans.completed(asked, office.fixtures().pinned(asked.getSetup()), office.fixtures()))
                .thenCompose(plan -> call.once(database -> {
                    if (database.tournaments().countUnfinished(organiser.id()) >= MOST_UNFINISHED) {
                        throw Refusals.limit("You have " + MOST_UNFINISHED + " unfinished tournaments. End one first.");
                    }
                    int seed = plan.getSeed() == 0
                            ? ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE)
                            : plan.getSeed();
                    TournamentRecord record = TournamentRecord.newBuilder()
                            .setId(office.services().store().ids().next())
                            .setPlan(plan.toBuilder()
                                    .setSetup(Fixtures.keep(database, plan.getSetup()))
                                    .setSeed(seed))
                            .setStatus(TournamentStatus.TOURNAMENT_STATUS_REGISTRATION)
                            .setOrganiser(organiser.id())
                            .setOrganiserUsername(organiser.username())
                            .build();
                    Book book = new Book(database, record, office.now());
                    book.save();
                    book.wake();
                    return book.id;
                }));
    }

    static CompletableFuture<Long> revise(Call call, long id, TournamentPlan asked) {
        Office office = call.office();
        return call.unlessApplied(() -> Desk.read(call, id, desk -> held(desk, asked))
                .thenCompose(held -> office.onWorker(() -> revised(held, asked, office.fixtures())))
                .thenCompose(plan -> Desk.change(call, id, desk -> replace(desk, asked, plan))));
    }

    private static Held held(Desk desk, TournamentPlan asked) throws SQLException {
        desk.requireOrganiser();
        Book book = desk.book;
        Map<String, Document> lists = new LinkedHashMap<>();
        if (!asked.getSetup().getSettingsMap().equals(book.plan().getSetup().getSettingsMap())) {
            for (EntrantRecord entrant : book.entrants.all()) {
                if (entrant.getEntrant().getListStatus() != ListStatus.LIST_STATUS_UNSPECIFIED) {
                    lists.put(
                            Book.name(entrant),
                            book.entrants.document(entrant.getEntrant().getNumber()));
                }
            }
        }
        return new Held(book.plan(), Fixtures.opened(book.database, book.plan().getSetup()), lists);
    }

    private static TournamentPlan revised(Held held, TournamentPlan asked, Fixtures fixtures) {
        Setup setup = fixtures.checked(held.whole.toBuilder()
                .setScenario(asked.getSetup().getScenario())
                .clearSettings()
                .putAllSettings(asked.getSetup().getSettingsMap())
                .build());
        held.lists.forEach((name, list) -> {
            try {
                fixtures.admit(setup, list);
            } catch (ContentException unfit) {
                throw RefusedException.illegal("The list of " + name + " would no longer fit. " + unfit.getMessage());
            }
        });
        return Plans.completed(asked, setup, fixtures).toBuilder()
                .setSetup(MatchPacks.sealed(setup))
                .setSeed(held.plan.getSeed())
                .build();
    }

    private static void replace(Desk desk, TournamentPlan asked, TournamentPlan plan) throws SQLException {
        desk.requireOrganiser();
        Book book = desk.book;
        book.requireUnfinished();
        if (book.record.getEntrants() > Plans.capacity(plan)) {
            throw RefusedException.illegal(
                    "There are already " + book.record.getEntrants() + " entrants, which is too many for that.");
        }
        List<String> changed = TournamentPlan.getDescriptor().getFields().stream()
                .filter(field -> !plan.getField(field).equals(book.plan().getField(field)))
                .map(field ->
                        field.getName().replaceAll("_(millis|seconds)$", "").replace('_', ' '))
                .toList();
        Expectations.check(asked, book.plan(), changed);
        if (book.hasStarted()) {
            requireStillOpen(book, plan);
            if (!changed.isEmpty()) {
                book.log(desk.actor() + " changes the plan: " + String.join(", ", changed) + ".");
            }
        }
        book.record.setPlan(plan);
        book.pairAfresh();
        book.wake();
    }

    private static void requireStillOpen(Book book, TournamentPlan plan) {
        TournamentPlan old = book.plan();
        if (plan.getFormat() != old.getFormat()
                || plan.getInPerson() != old.getInPerson()
                || plan.getRated() != old.getRated()) {
            throw RefusedException.illegal(
                    "The format, the kind of tables and being rated cannot change after the start.");
        }
        List<RoundInfo> started = book.record.getRoundsList().stream()
                .filter(round -> round.getStatus() != RoundStatus.ROUND_STATUS_DRAFT)
                .toList();
        boolean cut = started.stream().anyMatch(round -> round.getBracketSize() > 0);
        if (cut && (plan.getRounds() != old.getRounds() || plan.getTopCut() != old.getTopCut())) {
            throw RefusedException.illegal("The rounds cannot change once the top cut has started.");
        }
        if (!cut && plan.getRounds() > 0 && plan.getRounds() < started.size()) {
            throw RefusedException.illegal(started.size() + " rounds have already started.");
        }
    }

    static void start(Desk desk, StartTournament start) throws SQLException {
        desk.requireOrganiser();
        Book book = desk.book;
        if (book.hasStarted()) {
            throw RefusedException.illegal("The tournament has already started.");
        }
        List<String> unready = new ArrayList<>();
        for (EntrantRecord entrant : book.entrants.all()) {
            String missing = Readiness.missing(book.plan(), entrant.getEntrant());
            if (!missing.isEmpty() && !entrant.getEntrant().getDropped()) {
                unready.add(Book.name(entrant) + " (" + missing + ")");
            }
        }
        String notReady = unready.isEmpty() ? "" : " Not ready: " + Words.some(unready) + ".";
        if (!hasTwoReady(book)) {
            throw RefusedException.illegal("A tournament needs two entrants who are ready." + notReady);
        }
        if (!unready.isEmpty() && !start.getWithoutUnready()) {
            throw RefusedException.illegal(notReady.strip() + " Wait for them, or start without them.");
        }
        book.record.setStatus(TournamentStatus.TOURNAMENT_STATUS_RUNNING);
        book.log(desk.actor() + " starts the tournament." + notReady);
        book.wake();
    }

    static boolean hasTwoReady(Book book) throws SQLException {
        return book.entrants.all().stream()
                        .filter(entrant -> Readiness.missing(book.plan(), entrant.getEntrant())
                                .isEmpty())
                        .count()
                >= 2;
    }

    static void end(Desk desk, EndTournament end) throws SQLException {
        desk.requireOrganiser();
        Book book = desk.book;
        book.requireUnfinished();
        RoundInfo last = book.lastRound();
        boolean playing = last.getStatus() == RoundStatus.ROUND_STATUS_PLAYING;
        if (!end.getCancel() && (playing || !book.hasStarted())) {
            throw RefusedException.illegal(
                    playing
                            ? "Round " + last.getNumber() + " still has tables with no result. Enter them, or cancel."
                            : "The tournament has not started. It can be cancelled.");
        }
        for (PairingRecord table : playing ? book.pairings.ofRound(last.getNumber()) : List.<PairingRecord>of()) {
            if (!table.getPairing().hasResult()) {
                Results.record(
                        book,
                        table.toBuilder(),
                        GameResult.newBuilder()
                                .setOutcome(GameOutcome.GAME_OUTCOME_BOTH_LOSE)
                                .setUnplayed(true)
                                .setReason("The tournament was cancelled.")
                                .build());
            }
        }
        close(
                book,
                end.getCancel()
                        ? TournamentStatus.TOURNAMENT_STATUS_CANCELLED
                        : TournamentStatus.TOURNAMENT_STATUS_FINISHED,
                desk.actor() + (end.getCancel() ? " cancels the tournament." : " ends the tournament early."));
        book.wake();
    }

    static void close(Book book, TournamentStatus status, String line) throws SQLException {
        book.pairAfresh();
        book.record.setStatus(status);
        book.log(line);
        book.entrants.all().forEach(entrant -> Entries.tell(book, entrant.getPlayer()));
    }

    static void announce(Desk desk, Announce announce) throws SQLException {
        desk.requireJudge();
        String text = Words.paragraphs("An announcement", announce.getText(), LONGEST_ANNOUNCEMENT);
        if (text.isEmpty()) {
            throw RefusedException.malformed("An announcement cannot be empty.");
        }
        desk.book.write(LogLine.newBuilder().setText(text).setAnnouncement(true));
    }
}
