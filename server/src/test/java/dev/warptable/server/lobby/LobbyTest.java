package dev.warptable.server.lobby;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_FINISHED;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_LIVE;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_OPEN;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_UNSPECIFIED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_BAD_CONTENT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_FORBIDDEN;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MATCH_FULL;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MATCH_OVER;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_NOT_STARTED;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.inquire;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.list;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.upload;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchList;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.Terms;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.util.List;
import org.junit.jupiter.api.Test;

class LobbyTest extends ServerFixture {
    private static List<String> ids(Client client, ClientMessage.Builder list) {
        return client.ask(list).getMatches().getMatchesList().stream()
                .map(MatchInfo::getMatchId)
                .toList();
    }

    @Test
    void describingAMatchTellsItsSeatsAloneWhoMustDecide() throws Exception {
        Game game = begin();
        int next = game.step().getStep().getDecision().getSeat();
        MatchInfo told = game.seat(0).ask(Requests.describe(game.id())).getMatch();
        assertThat(told.hasDecidingSeat()).isTrue();
        assertThat(told.getDecidingSeat()).isEqualTo(next);
        assertThat(guest(Wire.TCP).ask(Requests.describe(game.id())).getMatch().hasDecidingSeat())
                .isFalse();
    }

    @Test
    void matchesAreListedNewestFirstInPages() throws Exception {
        limit(Limit.PAGE_MATCHES, 2);
        Client host = guest(Wire.TCP);
        String first = host.match(createMatch()).getMatchId();
        String live = begin().id();
        Game finished = begin();
        finished.playOut();
        String last = host.match(createMatch()).getMatchId();

        MatchList page = host.ask(list(false, MATCH_STATUS_UNSPECIFIED, "")).getMatches();
        assertThat(page.getMatchesList()).extracting(MatchInfo::getMatchId).containsExactly(last, live);
        assertThat(page.getMatchesList()).extracting(MatchInfo::hasYourSeat).containsExactly(true, false);
        MatchList rest = host.ask(list(false, MATCH_STATUS_UNSPECIFIED, page.getNextPageToken()))
                .getMatches();
        assertThat(rest.getMatchesList()).extracting(MatchInfo::getMatchId).containsExactly(first);
        assertThat(rest.getNextPageToken()).isEmpty();

        assertThat(ids(host, list(true, MATCH_STATUS_UNSPECIFIED, ""))).containsExactly(last, first);
        assertThat(ids(host, list(false, MATCH_STATUS_LIVE, ""))).containsExactly(live);
        assertThat(ids(host, list(true, MATCH_STATUS_FINISHED, ""))).isEmpty();
        assertThat(ids(finished.seat(1), list(true, MATCH_STATUS_FINISHED, ""))).containsExactly(finished.id());
        assertThat(host.refusalOf(list(false, MATCH_STATUS_OPEN, "' OR 1"))).isEqualTo(REFUSAL_CODE_MALFORMED);
    }

    @Test
    void aSeatIsRefusedToOneWhoHasOneAndWhenNoneIsLeft() throws Exception {
        Client host = guest(Wire.JSON);
        String open = host.match(createMatch()).getMatchId();
        assertThat(host.refusalOf(join(open))).isEqualTo(REFUSAL_CODE_FORBIDDEN);
        assertThat(host.refusalOf(play(open, REROLL))).isEqualTo(REFUSAL_CODE_NOT_STARTED);
        assertThat(host.refusalOf(inquire(open, "tallies"))).isEqualTo(REFUSAL_CODE_NOT_STARTED);
        assertThat(host.refusalOf(join(begin().id()))).isEqualTo(REFUSAL_CODE_MATCH_FULL);
    }

    @Test
    void playersWhoJoinAtOnceEachGetTheirOwnSeatOrARefusal() throws Exception {
        String id = guest(Wire.TCP).match(createMatch()).getMatchId();
        List<Client> rivals = List.of(guest(Wire.TCP), guest(Wire.TCP), guest(Wire.BINARY), guest(Wire.JSON));
        var join = join(id);
        rivals.forEach(rival -> rival.send(join));
        assertThat(rivals.stream()
                        .map(rival -> rival.replyTo(join.getRequestId(), 0))
                        .map(reply -> reply.hasMatch()
                                ? "seat " + reply.getMatch().getYourSeat()
                                : reply.getRefusal().getMessage()))
                .containsExactlyInAnyOrder("seat 1", "seat 2", "Every seat is taken.", "Every seat is taken.");
    }

    @Test
    void concedingBeforeTheMatchBeginsCallsItOff() throws Exception {
        Client host = guest(Wire.BINARY);
        String id = host.match(createMatch()).getMatchId();
        var concede = play(id, CONCEDE);
        assertThat(host.ask(concede).hasDone()).isTrue();
        assertThat(host.ask(concede).hasDone()).isTrue();
        assertThat(ids(host, list(false, MATCH_STATUS_UNSPECIFIED, ""))).isEmpty();
        assertThat(guest(Wire.TCP).refusalOf(join(id))).isEqualTo(REFUSAL_CODE_MATCH_OVER);
    }

    @Test
    void contentThatCannotBeUsedIsRefusedWithItsCauseAndTakesNoSeat() throws Exception {
        Client host = guest(Wire.TCP);
        Refusal refusal = host.ask(createMatch(upload("torn.ros", 10))).getRefusal();
        assertThat(refusal.getCode()).isEqualTo(REFUSAL_CODE_BAD_CONTENT);
        assertThat(refusal.getMessage()).isEqualTo("torn.ros, line 3: It ends early.");
        var chess = createMatch();
        chess.getCreateBuilder().getSetupBuilder().setRuleset("chess");
        assertThat(host.ask(chess).getRefusal().getMessage()).contains("\"chess\"", "wager");
        assertThat(sql("SELECT count(*) FROM match_record")).isZero();

        String id = host.match(createMatch()).getMatchId();
        Client east = guest(Wire.JSON);
        var torn = join(id);
        torn.getJoinBuilder().setDocument(upload("torn.ros", 10));
        assertThat(east.refusalOf(torn)).isEqualTo(REFUSAL_CODE_BAD_CONTENT);
        assertThat(east.match(join(id)).getYourSeat()).isEqualTo(1);
    }

    @Test
    void aSecondMatchWithTheSameContentParsesAndStoresNothingAgain() throws Exception {
        begin();
        assertThat(rules.parsed).containsExactly("admit", "admit", "admit", "pin", "load");
        rules.parsed.clear();
        begin();
        assertThat(rules.parsed).isEmpty();
        assertThat(sql("SELECT count(*) FROM content")).isEqualTo(1);
    }

    @Test
    void aMatchByInvitationIsListedOnlyToItsPlayersAndShowsTheInvitationToNoSpectator() throws Exception {
        Client host = guest(Wire.TCP);
        MatchInfo match = host.match(createMatch(Terms.newBuilder().setByInvitation(true)));
        Client stranger = guest(Wire.TCP);
        assertThat(stranger.ask(list(false, MATCH_STATUS_UNSPECIFIED, ""))
                        .getMatches()
                        .getMatchesList())
                .isEmpty();
        assertThat(host.ask(list(true, MATCH_STATUS_UNSPECIFIED, ""))
                        .getMatches()
                        .getMatches(0)
                        .getInvitation())
                .isEqualTo(match.getInvitation());
        assertThat(stranger.ask(watch(match.getMatchId(), 0)).getRefusal())
                .isEqualTo(stranger.ask(watch("zzz", 0)).getRefusal());
        assertThat(stranger.match(watch(match.getInvitation(), 0)).getInvitation())
                .isEmpty();
    }
}
