package dev.warptable.server.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Rows;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.TournamentInfo;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.server.ledger.Book;
import dev.warptable.server.ledger.Holders;
import dev.warptable.server.office.Call;
import dev.warptable.server.office.Waits;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.EntrantRecord;
import java.util.concurrent.CompletableFuture;

/** Every request about a tournament, from a socket or over HTTP. Any loop may call it. */
public final class Tournaments {
    private static final int GATHER_MILLIS = 200;

    private final Views views = new Views();
    private final Waits waits;

    public Tournaments(Waits waits) {
        this.waits = waits;
    }

    /** Throws a {@link RefusedException}, or the future fails with one. */
    public CompletableFuture<ServerMessage.Builder> handle(Call call, TournamentRequest asked) {
        long id = Entries.tournament(asked.getTournamentId());
        ServerMessage.Builder reply = ServerMessage.newBuilder();
        return switch (asked.getKindCase()) {
            case LIST ->
                call.office()
                        .inStore(database -> Views.list(database, call.player(), asked.getList()))
                        .thenApply(reply::setTournaments);
            case SHOW -> show(call, id, asked).thenApply(reply::setTournament);
            case ENTRANTS ->
                views.of(call, id, (all, sight) -> Views.entrants(all, sight, asked.getEntrants()))
                        .thenApply(reply::setEntrants);
            case PAIRINGS ->
                views.of(call, id, (all, sight) -> Views.pairings(all, sight, asked.getPairings()))
                        .thenApply(reply::setPairings);
            case BRACKET ->
                views.of(
                                call,
                                id,
                                (all, sight) -> Views.pairings(
                                        all, sight, table -> table.getBracketSlot() > 0, Rows.getDefaultInstance()))
                        .thenApply(reply::setPairings);
            case STANDINGS ->
                views.of(call, id, (all, sight) -> Views.standings(all, asked.getStandings()))
                        .thenApply(reply::setStandings);
            case EXPORT ->
                views.of(call, id, (all, sight) -> Sheets.export(all, sight, asked.getExport()))
                        .thenApply(reply::setCsv);
            case LOG ->
                Desk.read(call, id, desk -> Views.log(desk, asked.getLog())).thenApply(reply::setTournamentLog);
            case SHOW_LIST ->
                Desk.read(call, id, desk -> Lists.show(desk, asked.getShowList()))
                        .thenApply(reply::setSheet);
            case CHECK_LISTS -> Lists.check(call, id).thenApply(reply::setFlags);
            case ADD_ENTRANTS -> Enrolling.add(call, id, asked.getAddEntrants()).thenApply(reply::setEntrants);
            default ->
                change(call, id, asked)
                        .thenCompose(changed -> Desk.read(call, changed, Views::info))
                        .thenApply(reply::setTournament);
        };
    }

    private CompletableFuture<TournamentInfo> show(Call call, long id, TournamentRequest asked) {
        StoreLane.Work<TournamentInfo> read = Desk.at(call, id, desk -> {
            TournamentInfo info = Views.info(desk);
            EntrantRecord invited =
                    Entries.invited(desk.book, asked.getTournamentId()).orElse(null);
            return invited == null
                    ? info
                    : info.toBuilder()
                            .setInvited(Book.name(invited))
                            .setInvitedUsername(Holders.lastingAccount(desk.book, invited)
                                    .map(Player::username)
                                    .orElse(""))
                            .build();
        });
        int known = asked.getShow().getAfterRevision();
        return known == 0
                ? call.office().inStore(read)
                : waits.until(call.office(), Book.topic(id), GATHER_MILLIS, read, info -> info.getRevision() != known);
    }

    private static CompletableFuture<Long> change(Call call, long id, TournamentRequest asked) {
        return switch (asked.getKindCase()) {
            case CREATE -> Organising.create(call, asked.getCreate());
            case REVISE -> Organising.revise(call, id, asked.getRevise());
            case SUBMIT_LIST -> Lists.submit(call, id, asked.getSubmitList());
            default -> Desk.change(call, id, inOneJob(asked));
        };
    }

    private static Desk.Change inOneJob(TournamentRequest asked) {
        return switch (asked.getKindCase()) {
            case START -> desk -> Organising.start(desk, asked.getStart());
            case END -> desk -> Organising.end(desk, asked.getEnd());
            case ANNOUNCE -> desk -> Organising.announce(desk, asked.getAnnounce());
            case ENTER -> desk -> Entries.enter(desk, asked.getTournamentId(), asked.getEnter());
            case CHANGE_ENTRANT -> desk -> Entries.change(desk, asked.getChangeEntrant());
            case REMOVE_ENTRANT -> desk -> Entries.remove(desk, asked.getRemoveEntrant());
            case SWAP -> desk -> Rounds.swap(desk, asked.getSwap());
            case START_ROUND -> desk -> Rounds.start(desk, asked.getStartRound());
            case EXTEND -> desk -> Rounds.extend(desk, asked.getExtend());
            case SET_RESULT -> desk -> Refereeing.setResult(desk, asked.getSetResult());
            case CALL_JUDGE -> desk -> Refereeing.call(desk, asked.getCallJudge());
            case ANSWER_CALL -> desk -> Refereeing.answer(desk, asked.getAnswerCall());
            default -> throw RefusedException.malformed("The message holds no request that this server knows.");
        };
    }
}
