package dev.warptable.server.competition.tournament;

import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_A_WINS;
import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_B_WINS;
import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_DRAW;
import static dev.warptable.proto.RoundStatus.ROUND_STATUS_DRAFT;
import static dev.warptable.proto.RoundStatus.ROUND_STATUS_PLAYING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.CheckLists;
import dev.warptable.proto.Enter;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Judge;
import dev.warptable.proto.ListRule;
import dev.warptable.proto.ListStatus;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Role;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TimeControl;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.support.TournamentFixture;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Judges, administrators and organisers who also play. */
class PlayingOfficialsTest extends TournamentFixture {
    private static final Judge.Builder FORFEIT = Judge.newBuilder().setForfeitSeat(0);

    /** A live match between two guests, in an event where the first entrant has another table. */
    private record Rivals(Pairing table, WarptableClient first) {}

    private static Rivals startWithRivals(RemoteTournament event) {
        List<WarptableClient> guests = List.of(guest("Ann"), guest("Bo"), guest("Cy"));
        guests.forEach(guest -> enter(guest, event.id()));
        get(event.start(false));
        Pairing table = tableWithout(1, awaitRound(event, 1, ROUND_STATUS_PLAYING));
        WarptableClient first = guests.get(table.getA().getEntrant() - 2);
        attend(first);
        awaitBeginning(attend(guests.get(table.getB().getEntrant() - 2)));
        return new Rivals(get(event.pairings(1)).get(table.getTable() - 1), first);
    }

    private static Pairing tableWithout(int entrant, List<Pairing> tables) {
        return tables.stream()
                .filter(table ->
                        table.getA().getEntrant() != entrant && table.getB().getEntrant() != entrant)
                .findFirst()
                .orElseThrow();
    }

    private static void assertNoJudge(WarptableClient player, RemoteTournament event, Pairing table) {
        RemoteMatch watched = get(player.watch(table.getMatchId()));
        assertRefused(watched.judge(FORFEIT), "judge");
        assertThat(watched.info().getYoursToJudge()).isFalse();
        assertRefused(
                player.tournaments().get(event.id()).setResult(1, table.getTable(), result(GAME_OUTCOME_B_WINS, 0, 1)),
                "judge");
        assertThat(get(event.pairings(1))).noneMatch(Pairing::hasResult);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLE_JUDGE", "ROLE_ADMINISTRATOR"})
    void whoeverHasEnteredCannotRuleOnARivalEvenAfterDroppingOrPassingTheEntryOn(Role role) {
        RemoteTournament event = create(plan());
        WarptableClient official = account(role);
        RemoteTournament entry = enter(official, event.id());
        Pairing table = startWithRivals(event).table();
        assertNoJudge(official, event, table);
        assertRefused(entry.end(true), "organiser");

        get(entry.drop());
        assertNoJudge(official, event, table);
        enter(account(), get(entry.info()).getYou().getInvitation());
        assertNoJudge(official, event, table);
        get(get(account(role).watch(table.getMatchId())).judge(FORFEIT));
    }

    @Test
    void anEntryMadeWithAnApiTokenAndPlayedSignedOutIsStillAStake() {
        RemoteTournament event = create(plan());
        WarptableClient judge = account(Role.ROLE_JUDGE);
        WarptableClient script =
                connect(settings().withToken(get(judge.account().createToken("script"))));
        enter(guest("Phone"), get(enter(script, event.id()).info()).getYou().getInvitation());
        assertNoJudge(judge, event, startWithRivals(event).table());
    }

    @Test
    void aJudgeWhoPlaysWatchesRivalsWithTheSpectatorsDelay() {
        RemoteTournament event = create(plan().setTerms(Terms.newBuilder()
                .setSpectatorDelaySeconds(600)
                .setTime(TimeControl.newBuilder().setBankSeconds(600))));
        WarptableClient judge = account(Role.ROLE_JUDGE);
        enter(judge, event.id());
        String match = startWithRivals(event).table().getMatchId();
        RemoteMatch judged = get(organiser.watch(match));
        int sequence = get(judged.judge(
                        Judge.newBuilder().setAdjust(Intervention.newBuilder().setOption("points"))))
                .sequence();
        RemoteMatch watched = get(judge.watch(match));
        awaitBeginning(watched);
        assertThat(watched.view().sequence()).isLessThan(sequence);
    }

    @Test
    void aJudgeWhoPlaysIsNoOfficialInTheChatOfRivals() {
        RemoteTournament event = create(plan());
        WarptableClient judge = account(Role.ROLE_JUDGE);
        enter(judge, event.id());
        String match = startWithRivals(event).table().getMatchId();
        CompletableFuture<ChatLine> heard = new CompletableFuture<>();
        get(get(judge.chat(match, heard::complete)).say("You should concede"));
        assertThat(get(heard).getOfficial()).isFalse();
    }

    @Test
    void whoeverHasRuledOrReadAHiddenListCannotEnter() {
        RemoteTournament event = create(plan().setLateEntry(true));
        get(enter(guest("Di"), event.id()).submitList(army(4, 100)));
        WarptableClient reader = account(Role.ROLE_JUDGE);
        get(showList(reader.tournaments().get(event.id()), 1));
        WarptableClient visitor = account(Role.ROLE_JUDGE);
        get(visitor.tournaments().get(event.id()).entrants());
        Pairing table = startWithRivals(event).table();
        WarptableClient ruler = account(Role.ROLE_JUDGE);
        get(get(ruler.watch(table.getMatchId())).judge(FORFEIT));
        WarptableClient corrector = account(Role.ROLE_ADMINISTRATOR);
        get(corrector.tournaments().get(event.id()).setResult(1, table.getTable(), result(GAME_OUTCOME_DRAW, 1, 1)));

        WarptableClient script =
                connect(settings().withToken(get(ruler.account().createToken("script"))));
        String invitation = add(event, "Ed").get(0).getInvitation();
        for (WarptableClient official : List.of(reader, ruler, corrector, script)) {
            for (String address : List.of(event.id(), invitation)) {
                assertRefused(official.tournaments().get(address).enter(Enter.getDefaultInstance()), "have judged");
            }
        }
        enter(visitor, event.id());
    }

    @Test
    void aPlayingOrganiserSetsAnOnlineResultOnlyWhenThatTableCalls() {
        RemoteTournament event = create(plan().setRoundSeconds(3600));
        enter(organiser, event.id());
        Rivals rivals = startWithRivals(event);
        int table = rivals.table().getTable();
        assertNoJudge(organiser, event, rivals.table());
        assertThat(get(event.entrants()))
                .filteredOn(entrant -> !entrant.getInvitation().isEmpty())
                .map(Entrant::getNumber)
                .containsExactly(1);
        assertRefused(event.extend(1, 3 - table, Duration.ofMinutes(5)), "your own table");
        get(event.extend(1, 0, Duration.ofMinutes(5)));

        get(rivals.first().tournaments().get(event.id()).callJudge("My opponent has gone home."));
        get(event.setResult(1, table, result(GAME_OUTCOME_A_WINS, 1, 0)));
        assertThat(log(event)).anyMatch(line -> line.contains("Organiser olga, who also plays, sets the result"));
    }

    @Test
    void aPlayingOrganiserRunsAClubNightButDoesThemselvesNoFavours() {
        RemoteTournament event = create(plan().setInPerson(true).setReviewPairings(true));
        enter(organiser, event.id());
        add(event, "Ann", "Bo", "Cy", "Di", "Ed");
        get(event.start(false));
        List<Pairing> others = awaitRound(event, 1, ROUND_STATUS_DRAFT).stream()
                .filter(table -> table.getA().getEntrant() != 1 && table.getB().getEntrant() != 1)
                .toList();
        int rival = others.get(0).getA().getEntrant();
        assertRefused(event.swap(1, 1, rival), "your own table");
        get(event.swap(1, rival, others.get(1).getA().getEntrant()));
        assertThat(log(event).get(0)).contains("who also plays, swaps");
        assertRefused(
                event.changeEntrant(ChangeEntrant.newBuilder()
                        .setDetails(EntrantDetails.newBuilder().setName("Olga").setSeed(1))),
                "your own seed");
        get(event.startRound(1));

        for (int table = 1; table <= 3; table++) {
            get(event.setResult(1, table, result(GAME_OUTCOME_A_WINS, 2, 1)));
        }
        assertThat(get(event.info()).getYourPairings(0)).matches(own -> own.hasReported() && !own.hasResult());
        assertThat(get(event.pairings(1))).filteredOn(Pairing::hasResult).hasSize(2);
    }

    @Test
    void aPlayingOrganiserSeesHiddenListsOnceTheirOwnIsFixed() {
        RemoteTournament event = create(plan().setLists(ListRule.LIST_RULE_APPROVED));
        get(enter(organiser, event.id()).submitList(army(4, 100)));
        get(enter(guest("Ann"), event.id()).submitList(army(5, 90)));
        TournamentRequest.Builder compare =
                TournamentRequest.newBuilder().setCheckLists(CheckLists.getDefaultInstance());
        assertRefused(showList(event, 2), "your own");
        assertRefused(event.ask(compare), "your own");
        assertThat(get(event.entrants()).get(0).getListTitle()).isEmpty();

        ChangeEntrant.Builder approve = ChangeEntrant.newBuilder().setListStatus(ListStatus.LIST_STATUS_APPROVED);
        get(event.changeEntrant(approve.setEntrant(1)));
        get(showList(event, 2));
        assertThat(get(event.ask(compare)).getFlags().getFlagsList()).hasSize(1);
        assertRefused(event.submitList(army(6, 100)), "locked");
        assertRefused(event.changeEntrant(approve.setListStatus(ListStatus.LIST_STATUS_REJECTED)), "locked");
    }
}
