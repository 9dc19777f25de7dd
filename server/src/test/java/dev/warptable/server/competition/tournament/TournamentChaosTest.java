package dev.warptable.server.competition.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AddEntrants;
import dev.warptable.proto.AnswerCall;
import dev.warptable.proto.CallJudge;
import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.Contender;
import dev.warptable.proto.Enter;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.ExportCsv;
import dev.warptable.proto.ExtendTime;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.RemoveEntrant;
import dev.warptable.proto.Rows;
import dev.warptable.proto.SetResult;
import dev.warptable.proto.StartRound;
import dev.warptable.proto.StartTournament;
import dev.warptable.proto.SwapEntrants;
import dev.warptable.proto.TournamentInfo;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.TournamentFixture;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Anyone asks anything, in any order. */
@Tag("long")
class TournamentChaosTest extends TournamentFixture {
    private static final int PLAYERS = 7;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void noRequestFaultsAndTheRoundsStillAddUp(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        TournamentPlan.Builder plan = plan().setFormatValue(1 + seed % 3)
                .setInPerson(seed < 3)
                .setReviewPairings(true)
                .setRoundSeconds(3600);
        RemoteTournament event =
                create(seed % 3 == 0 ? plan.setRounds(4).setTopCut(4).setLateEntry(true) : plan);
        List<RemoteTournament> players = IntStream.range(0, PLAYERS)
                .mapToObj(number -> enter(guest("P" + number), event.id()))
                .toList();
        for (int step = 0; step < 500; step++) {
            TournamentRequest.Builder request = request(random, get(event.info()), get(event.entrants()));
            RemoteTournament asker =
                    request.hasEnter() || random.nextInt(4) == 0 ? players.get(random.nextInt(PLAYERS)) : event;
            RefusalCode code = get(asker.ask(request)
                    .handle((reply, failure) -> failure instanceof RefusedException refused
                            ? refused.code()
                            : RefusalCode.REFUSAL_CODE_UNSPECIFIED));
            assertThat(code)
                    .as("%s", request)
                    .isNotIn(RefusalCode.REFUSAL_CODE_SERVER_FAULT, RefusalCode.REFUSAL_CODE_UNAVAILABLE);
        }
        TournamentInfo last = get(event.end(true).exceptionallyCompose(over -> event.info()));
        assertThat(last.getRoundsList()).isNotEmpty().allSatisfy(round -> {
            List<Pairing> tables = get(event.pairings(round.getNumber()));
            assertThat(tables).hasSize(round.getTables()).allMatch(Pairing::hasResult);
            assertThat(round.getOpenTables()).isZero();
            assertThat(tables.stream()
                            .flatMap(table ->
                                    table.hasB() ? Stream.of(table.getA(), table.getB()) : Stream.of(table.getA())))
                    .map(Contender::getEntrant)
                    .doesNotHaveDuplicates();
            tables.stream()
                    .filter(table -> !table.getMatchId().isEmpty())
                    .forEach(table -> Client.until(
                            () -> get(organiser.describe(table.getMatchId())).hasResult()));
        });
        assertThat(get(event.entrants())).hasSize(last.getEntrants());
    }

    private static TournamentRequest.Builder request(
            SplittableRandom random, TournamentInfo info, List<Entrant> entrants) {
        TournamentRequest.Builder request = TournamentRequest.newBuilder();
        int round = random.nextInt(4) == 0 ? random.nextInt(-1, 8) : info.getRoundsCount();
        int table = random.nextInt(-1, 5);
        int entrant = random.nextInt(-1, PLAYERS + 4);
        return switch (random.nextInt(20)) {
            case 0 -> request.setStart(StartTournament.newBuilder().setWithoutUnready(true));
            case 1, 2 -> request.setStartRound(StartRound.newBuilder().setRound(round));
            case 3 ->
                request.setSwap(SwapEntrants.newBuilder()
                        .setRound(round)
                        .setFirst(entrant)
                        .setSecond(random.nextInt(PLAYERS)));
            case 4 ->
                request.setChangeEntrant(
                        ChangeEntrant.newBuilder().setEntrant(entrant).setDropped(random.nextInt(4) == 0));
            case 5 -> request.setRemoveEntrant(RemoveEntrant.newBuilder().setEntrant(entrant));
            case 6 ->
                request.setAddEntrants(AddEntrants.newBuilder()
                        .addEntrants(EntrantDetails.newBuilder().setName("N" + table)));
            case 7 -> request.setEnter(Enter.getDefaultInstance());
            case 8 ->
                request.setTournamentId(
                                entrants.get(random.nextInt(entrants.size())).getInvitation())
                        .setEnter(Enter.getDefaultInstance());
            case 9 ->
                request.setExtend(
                        ExtendTime.newBuilder().setRound(round).setTable(table).setSeconds(entrant));
            case 10 -> request.setCallJudge(CallJudge.getDefaultInstance());
            case 11 ->
                request.setAnswerCall(AnswerCall.newBuilder().setRound(round).setTable(table));
            case 12 ->
                request.setRevise(info.getPlan().toBuilder()
                        .setCheckIn(random.nextInt(5) == 0)
                        .setRounds(random.nextInt(6)));
            case 13 -> request.setStandings(Rows.newBuilder().setSkip(table).setLimit(entrant));
            case 14 -> request.setExport(ExportCsv.newBuilder().setSheet("pairings"));
            default ->
                request.setSetResult(SetResult.newBuilder()
                        .setRound(round)
                        .setTable(table)
                        .setResult(GameResult.newBuilder().setOutcomeValue(random.nextInt(6))));
        };
    }
}
