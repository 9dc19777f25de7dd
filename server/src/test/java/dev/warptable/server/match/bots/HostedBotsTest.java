package dev.warptable.server.match.bots;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MATCH_FULL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.seatBot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import dev.warptable.proto.BotListing;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Decision;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.SeatInfo;
import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import org.junit.jupiter.api.Test;

class HostedBotsTest extends ServerFixture {
    private static String withTwoBots(Client creator, ClientMessage.Builder create, int paceMillis) {
        String id = creator.match(create).getMatchId();
        for (int bot = 0; bot < 2; bot++) {
            var request = seatBot(id, "Random");
            request.getSeatBotBuilder().setPaceMillis(paceMillis);
            creator.match(request);
        }
        creator.awaitSequence(1);
        return id;
    }

    private static ClientMessage.Builder createInSeat(int seat) {
        var create = createMatch();
        create.getCreateBuilder().setSeat(seat);
        return create;
    }

    @Test
    void botsTakeTheSeatsAroundTheCreatorAndPlayToTheEnd() throws Exception {
        Client player = guest(Wire.JSON);
        assertThat(player.welcome.getBotsList()).extracting(BotListing::getName).containsExactly("random");
        String id = withTwoBots(player, createInSeat(1), 0);
        assertThat(player.match(Requests.describe(id)).getSeatsList())
                .extracting(SeatInfo::getBot)
                .containsExactly("random", "", "random");
        while (true) {
            Client.until(() ->
                    player.last().getStep().hasResult() || player.decision().getSeat() == 1);
            if (player.last().getStep().hasResult()) {
                break;
            }
            Decision mine = player.decision();
            player.play(id, Commands.answer(mine, mine.getOptions(0).getId()));
        }
        assertThat(sql("SELECT count(*) FROM clock")).isZero();
    }

    @Test
    void botsPlayOnAfterACrashWithNobodyConnected() throws Exception {
        Client player = guest(Wire.TCP);
        String id = withTwoBots(player, createInSeat(2), 40);
        player.play(id, CONCEDE);
        crash();
        String finished = "SELECT count(*) FROM match_record WHERE status = " + MatchStatus.MATCH_STATUS_FINISHED_VALUE;
        assertThat(sql(finished)).isZero();
        server();
        Client.until(() -> sql(finished) == 1);
    }

    @Test
    void aRetrySeatsOneBotAndAFullMatchTakesNone() throws Exception {
        Client player = guest(Wire.TCP);
        String id = player.match(createMatch()).getMatchId();
        var request = seatBot(id, "random");
        player.match(request);
        assertThat(player.match(request).getSeats(2).getPlayerId()).isEmpty();
        player.match(seatBot(id, "random"));
        assertThat(player.refusalOf(seatBot(id, "random"))).isEqualTo(REFUSAL_CODE_MATCH_FULL);
    }

    @Test
    void aBotOrSeatThatIsNotOnOfferIsRefusedWithTheChoices() throws Exception {
        Client player = guest(Wire.TCP);
        assertThat(player.refusalOf(createInSeat(3))).isEqualTo(REFUSAL_CODE_MALFORMED);
        String id = player.match(createMatch()).getMatchId();
        assertThat(player.ask(seatBot(id, "search")).getRefusal().getMessage())
                .contains("search", "Choose from: random.");
        var slow = seatBot(id, "random");
        slow.getSeatBotBuilder().setPaceMillis(-1);
        assertThat(player.refusalOf(slow)).isEqualTo(REFUSAL_CODE_LIMIT);
    }

    @Test
    void botsAgreeToAPauseAndAreNeverAbsent() throws Exception {
        Client player = guest(Wire.TCP);
        String id = withTwoBots(player, createMatch(Requests.timed(600, 5, 30, 60)), 0);
        assertThat(player.ask(Requests.pause(id, 60)).getUpdate().getClocks().getPauseMillis())
                .isPositive();
        try (var database = database();
                var statement = database.createStatement();
                var row = statement.executeQuery("SELECT body FROM clock")) {
            row.next();
            assertThat(ClockRecord.parseFrom(row.getBytes(1)).getAwaySinceList())
                    .containsOnly(0L);
        }
    }
}
