package dev.warptable.server.competition.tournament;

import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_A_WINS;
import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_BOTH_LOSE;
import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_B_WINS;
import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_DRAW;
import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_UNSPECIFIED;
import static dev.warptable.proto.RoundStatus.ROUND_STATUS_DRAFT;
import static dev.warptable.proto.RoundStatus.ROUND_STATUS_PLAYING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Judge;
import dev.warptable.proto.ListStatus;
import dev.warptable.proto.Placing;
import dev.warptable.proto.Result;
import dev.warptable.proto.SetResult;
import dev.warptable.proto.StartRound;
import dev.warptable.proto.SwapEntrants;
import dev.warptable.proto.Tiebreak;
import dev.warptable.proto.TournamentFormat;
import dev.warptable.proto.TournamentInfo;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.support.TournamentFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a match's end and a judge's form become a table's result. */
class TournamentResultsTest extends TournamentFixture {
    private static RemoteTournament inPerson(TournamentPlan.Builder plan, String... names) {
        RemoteTournament event = create(plan.setInPerson(true));
        add(event, names);
        get(event.start(false));
        awaitRound(event, 1, plan.getReviewPairings() ? ROUND_STATUS_DRAFT : ROUND_STATUS_PLAYING);
        return event;
    }

    private static GameResult stored(RemoteTournament event) {
        return get(event.pairings(1)).get(0).getResult();
    }

    @Test
    void aMatchEndedAsADrawBeforeItBeginsIsADraw() {
        RemoteTournament event = create(plan());
        WarptableClient ann = guest("Ann");
        enter(ann, event.id());
        enter(guest("Bo"), event.id());
        get(event.start(false));
        get(get(organiser.watch(attend(ann).id()))
                .judge(Judge.newBuilder().setResult(Result.newBuilder().setReason("Agreed."))));
        assertThat(stored(event))
                .extracting(GameResult::getOutcome, GameResult::getUnplayed)
                .containsExactly(GAME_OUTCOME_DRAW, true);
        assertThat(get(event.standings())).map(Placing::getPoints).containsExactly(1, 1);
    }

    @Test
    void correctingThePointsOfAConcededGameKeepsItsWinnerItsReasonAndTheRatings() {
        RemoteTournament event = create(plan().setRated(true));
        List<WarptableClient> players = List.of(account(), account());
        players.forEach(player -> enter(player, event.id()));
        get(event.start(false));
        int first = awaitRound(event, 1, ROUND_STATUS_PLAYING).get(0).getA().getEntrant() - 1;
        RemoteMatch conceded = attend(players.get(first));
        awaitBeginning(attend(players.get(1 - first)));
        get(conceded.concede());
        GameResult before = stored(event);

        get(event.setResult(1, 1, result(GAME_OUTCOME_UNSPECIFIED, 9, 2)));
        assertThat(stored(event))
                .isEqualTo(before.toBuilder().setScoreA(9).setScoreB(2).build());
        assertThat(before.getOutcome()).isEqualTo(GAME_OUTCOME_B_WINS);
        assertThat(rung(players.get(first), false).getRating()).isCloseTo(1337.69, within(0.01));

        get(event.setResult(
                1,
                1,
                result(GAME_OUTCOME_A_WINS, 9, 2).toBuilder().setUnplayed(true).build()));
        assertThat(stored(event))
                .isEqualTo(GameResult.newBuilder()
                        .setOutcome(GAME_OUTCOME_A_WINS)
                        .setUnplayed(true)
                        .build());
        assertThat(rung(players.get(first), false).getRating()).isCloseTo(1500, within(0.01));
        assertRefused(event.setResult(1, 1, result(GAME_OUTCOME_UNSPECIFIED, 9, 2)), "needs an outcome");
    }

    @Test
    void aFinalThatBothLoseHasNoWinner() {
        RemoteTournament event =
                inPerson(plan().setFormat(TournamentFormat.TOURNAMENT_FORMAT_ELIMINATION), "Ann", "Bo", "Cy");
        get(event.setResult(1, 1, result(GAME_OUTCOME_A_WINS, 2, 1)));
        awaitRound(event, 2, ROUND_STATUS_PLAYING);
        get(event.setResult(2, 1, result(GAME_OUTCOME_BOTH_LOSE, 0, 0)));
        get(event.whenOver());
        assertThat(get(event.standings())).map(Placing::getRank).containsExactly(2, 2, 3);
        assertThat(get(event.exportCsv("standings")).getContent().toStringUtf8())
                .doesNotContain("\n1,");
        assertThat(log(event).get(0)).isEqualTo("The tournament is over, with no winner.");

        get(event.setResult(2, 1, result(GAME_OUTCOME_B_WINS, 0, 1)));
        assertThat(get(event.standings())).map(Placing::getRank).containsExactly(1, 2, 3);
    }

    @Test
    void aResultFromAStaleFormIsRefusedWithTheOneThatIsStored() {
        RemoteTournament event = inPerson(plan(), "Ann", "Bo");
        GameResult first = result(GAME_OUTCOME_DRAW, 4, 4);
        SetResult.Builder form =
                SetResult.newBuilder().setRound(1).setTable(1).setExpected(GameResult.getDefaultInstance());
        get(event.ask(TournamentRequest.newBuilder().setSetResult(form.setResult(first))));

        form.setResult(result(GAME_OUTCOME_A_WINS, 9, 2));
        assertRefused(event.ask(TournamentRequest.newBuilder().setSetResult(form)), "It is a draw (4-4).");
        assertThat(stored(event)).isEqualTo(first);
        get(event.ask(TournamentRequest.newBuilder().setSetResult(form.setExpected(first))));
        assertThat(stored(event)).isEqualTo(form.getResult());
    }

    @Test
    void aStalePlanIsRefusedOnlyIfItNamesItsVersion() {
        RemoteTournament event = create(plan());
        TournamentInfo opened = get(event.info());
        TournamentPlan.Builder form = opened.getPlan().toBuilder().setExpectedVersion(opened.getPlanVersion());
        enter(guest("Ann"), event.id());
        assertThat(get(event.revise(form.clone().setRounds(3).build()))
                        .getPlan()
                        .hasExpectedVersion())
                .isFalse();
        assertRefused(event.revise(form.setName("Closed").build()), "differ from yours in: name, rounds.");
        assertThat(get(event.revise(form.clearExpectedVersion().build()))
                        .getPlan()
                        .getName())
                .isEqualTo("Closed");
    }

    @Test
    void aDraftThatHasChangedIsNeitherSwappedNorStartedUnseen() {
        RemoteTournament event = inPerson(plan().setReviewPairings(true), "Ann", "Bo", "Cy");
        SwapEntrants.Builder swap =
                SwapEntrants.newBuilder().setRound(1).setFirst(1).setSecond(2);
        swap.setExpectedRevision(get(event.info()).getRounds(0).getRevision());
        int seen = get(event.ask(TournamentRequest.newBuilder().setSwap(swap)))
                .getTournament()
                .getRounds(0)
                .getRevision();
        assertRefused(event.ask(TournamentRequest.newBuilder().setSwap(swap)), "have changed");

        add(event, "Di");
        awaitRound(event, 1, ROUND_STATUS_DRAFT);
        StartRound.Builder start = StartRound.newBuilder().setRound(1).setExpectedRevision(seen);
        assertRefused(event.ask(TournamentRequest.newBuilder().setStartRound(start)), "have changed");
        start.setExpectedRevision(get(event.info()).getRounds(0).getRevision());
        get(event.ask(TournamentRequest.newBuilder().setStartRound(start)));
    }

    @Test
    void staleDetailsAndAnApprovalOfAReplacedListAreRefused() {
        RemoteTournament event = create(plan());
        RemoteTournament ann = enter(guest("Ann"), event.id());
        Entrant seen = get(ann.submitList(army(4, 100))).getYou();
        get(ann.submitList(army(9, 100)));
        get(ann.changeEntrant(ChangeEntrant.newBuilder()
                .setDetails(seen.getDetails().toBuilder().setClub("North"))));
        assertRefused(
                event.changeEntrant(ChangeEntrant.newBuilder()
                        .setEntrant(1)
                        .setExpectedDetails(seen.getDetails())
                        .setDetails(seen.getDetails().toBuilder().setSeed(1))),
                "now: Ann, North.");
        ChangeEntrant.Builder approve =
                ChangeEntrant.newBuilder().setEntrant(1).setListStatus(ListStatus.LIST_STATUS_APPROVED);
        assertRefused(
                event.changeEntrant(approve.setExpectedListRevision(seen.getListRevision())), "has been replaced");
        get(event.changeEntrant(
                approve.setExpectedListRevision(get(ann.info()).getYou().getListRevision())));
    }

    @Test
    void noTiebreaksAndNoOvertimeAreChoicesThatAreKept() {
        TournamentPlan.Builder plan = plan().setRoundSeconds(600);
        assertThat(get(create(plan).info()).getPlan())
                .extracting(TournamentPlan::getTiebreaksCount, TournamentPlan::getOvertimeSeconds)
                .containsExactly(5, 60);

        RemoteTournament event = inPerson(plan.setNoTiebreaks(true).setNoOvertime(true), "Ann", "Bo");
        TournamentPlan kept = get(event.revise(get(event.info()).getPlan())).getPlan();
        assertThat(kept.getTiebreaksList()).isEmpty();
        assertThat(get(event.standings())).hasSize(2).allMatch(placing -> placing.getTiebreaksCount() == 0);
        assertThat(get(event.pairings(1)).get(0)).matches(table -> table.getHardStopMillis() == table.getEndsMillis());
        assertThat(get(event.revise(kept.toBuilder()
                                .addTiebreaks(Tiebreak.TIEBREAK_BUCHHOLZ)
                                .build()))
                        .getPlan())
                .matches(revised -> revised.getTiebreaksCount() == 1 && !revised.getNoTiebreaks());
    }
}
