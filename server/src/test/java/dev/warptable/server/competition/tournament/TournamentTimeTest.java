package dev.warptable.server.competition.tournament;

import static dev.warptable.proto.RoundStatus.ROUND_STATUS_DONE;
import static dev.warptable.proto.RoundStatus.ROUND_STATUS_PLAYING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warptable.engine.Ruleset;
import dev.warptable.engine.flow.Referee;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Judge;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Placing;
import dev.warptable.proto.Query;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.check.RecordCheck;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.TournamentRecord;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.SqliteOnly;
import dev.warptable.server.support.TournamentFixture;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** These wait for real seconds. */
@Tag("long")
class TournamentTimeTest extends TournamentFixture {
    private static List<RemoteMatch> begin(RemoteTournament event) {
        List<WarptableClient> players = List.of(guest("Ann"), guest("Bo"));
        players.forEach(player -> enter(player, event.id()));
        get(event.start(false));
        List<RemoteMatch> seats =
                players.stream().map(TournamentFixture::attend).toList();
        seats.forEach(TournamentFixture::awaitBeginning);
        return seats;
    }

    @Test
    void whenTimeIsUpTheBattleTurnIsFinishedAndScored() {
        RemoteTournament event = create(plan().setRoundSeconds(3).setOvertimeSeconds(600));
        List<RemoteMatch> seats = begin(event);
        Query rulings = Query.newBuilder().setKind(Referee.RULINGS).build();
        Client.until(() -> !get(seats.get(0).ask(rulings)).getOptions(0).getId().equals(Referee.LAST_TURN));
        seats.forEach(seat -> BotPlayer.start(seat, situation -> Answers.byDefault(situation.decision())));
        assertThat(awaitRound(event, 1, ROUND_STATUS_DONE).get(0).getResult().getReason())
                .contains("victory points");
        assertThat(get(organiser.export(seats.get(0).id()))).satisfies(record -> {
            assertThat(record.toString()).contains("battle turn 1 is the last").doesNotContain(" battle_turn: 2");
            assertThat(RecordCheck.of(record, Ruleset.installed()).valid()).isTrue();
        });
    }

    @Test
    void atTheHardStopTheVictoryPointsDecide() {
        RemoteTournament event = create(plan().setRoundSeconds(3).setOvertimeSeconds(1));
        RemoteMatch judged = get(organiser.watch(begin(event).get(0).id()));
        get(judged.judge(Judge.newBuilder().setAdjust(Intervention.newBuilder().setOption("points"))));
        long stop = get(event.pairings(1)).get(0).getHardStopMillis();
        get(event.extend(1, 1, Duration.ofSeconds(2)));
        assertThat(awaitRound(event, 1, ROUND_STATUS_DONE).get(0).getResult())
                .extracting(GameResult::getOutcome, GameResult::getScoreA, GameResult::getReason)
                .containsExactly(
                        GameOutcome.GAME_OUTCOME_A_WINS,
                        1,
                        "The tournament ends the match: the round has reached its hard stop.");
        assertThat(get(event.info()).getRounds(0).getEndsMillis()).isGreaterThanOrEqualTo(stop + 2000);
    }

    @Test
    void itStartsAsPlannedAndANoShowLosesAndIsDropped() {
        RemoteTournament event =
                create(plan().setNoShowSeconds(3).setRounds(2).setStartsMillis(System.currentTimeMillis() + 3000));
        WarptableClient ann = guest("Ann");
        enter(ann, event.id());
        enter(guest("Bo"), event.id());
        attend(ann);
        get(event.whenOver());
        assertThat(get(event.standings()))
                .extracting(placing -> placing.getDetails().getName(), Placing::getWins, Placing::getDropped)
                .containsExactly(tuple("Ann", 1, false), tuple("Bo", 0, true));
    }

    @Test
    void aMatchWaitsForAPlayerWhoLookedInAndLeft() {
        RemoteTournament event = create(plan());
        WarptableClient ann = guest("Ann");
        WarptableClient bo = guest("Bo");
        enter(ann, event.id());
        enter(bo, event.id());
        get(event.start(false));
        get(attend(ann).leave());
        RemoteMatch waiting = attend(bo);
        assertThat(get(bo.describe(waiting.id())).getStatus()).isEqualTo(MatchStatus.MATCH_STATUS_OPEN);
        attend(ann);
        awaitBeginning(waiting);
    }

    @Test
    @SqliteOnly
    void aRoundGetsBackTheTimeThatAnOutageTook() throws Exception {
        RemoteTournament event = create(plan().setRoundSeconds(3600));
        begin(event);
        long ends = awaitRound(event, 1, ROUND_STATUS_PLAYING).get(0).getEndsMillis();
        server.close();
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + data.resolve(DataFolder.DATABASE_FILE).toUri());
                var read = database.prepareStatement("SELECT body FROM tournament WHERE id = ?");
                var write = database.prepareStatement("UPDATE tournament SET due = 0, body = ? WHERE id = ?")) {
            read.setLong(1, Ids.parse(event.id()));
            TournamentRecord record =
                    TournamentRecord.parseFrom(read.executeQuery().getBytes(1));
            write.setBytes(
                    1,
                    record.toBuilder()
                            .setTendedMillis(record.getTendedMillis() - 600_000)
                            .build()
                            .toByteArray());
            write.setLong(2, record.getId());
            write.executeUpdate();
        }
        start(server.httpPort(), server.tcpPort());
        get(event.follow(info -> info.getRounds(0).getEndsMillis() == ends));
        assertThat(get(event.pairings(1)).get(0).getEndsMillis() - ends).isBetween(600_000L, 660_000L);
        assertThat(log(event).get(0)).isEqualTo("The server was away for 10 min, which is added to round 1.");
    }
}
