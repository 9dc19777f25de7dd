package dev.warptable.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.LeaveQueue;
import dev.warptable.proto.MatchmakingRequest;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Request ids in tournaments and matchmaking. */
class CompetitionRetriesTest extends ServerFixture {
    private static ClientMessage.Builder leaveQueue(long id) {
        return ClientMessage.newBuilder()
                .setRequestId(id)
                .setMatchmaking(MatchmakingRequest.newBuilder().setLeaveQueue(LeaveQueue.getDefaultInstance()));
    }

    private static ClientMessage.Builder create(long id, String name) {
        return ClientMessage.newBuilder()
                .setRequestId(id)
                .setTournament(TournamentRequest.newBuilder()
                        .setCreate(TournamentPlan.newBuilder().setName(name).setInPerson(true)));
    }

    @BeforeEach
    void playBattles() {
        settings.rulesets(List.of(new BattleRuleset()));
    }

    @Test
    void aDifferentRequestUnderAUsedIdIsRefusedWhileARetryGetsItsAnswer() throws IOException {
        Client olga = administrator("olga");
        String made = olga.ask(create(900_001, "Open")).getTournament().getTournamentId();
        for (ClientMessage.Builder other : List.of(create(900_001, "Closed"), leaveQueue(900_001))) {
            assertThat(olga.ask(other).getRefusal())
                    .extracting(Refusal::getCode, Refusal::getMessage)
                    .containsExactly(
                            RefusalCode.REFUSAL_CODE_MALFORMED,
                            "Request id 900001 was already used for a different request. Give each request a new id.");
        }
        assertThat(again(olga).ask(create(900_001, "Open")).getTournament().getTournamentId())
                .isNotEmpty()
                .isEqualTo(made);
    }

    @Test
    void aReceiptWithNoFingerprintAnswersAsItDid() throws IOException, SQLException {
        Client olga = administrator("olga");
        String made = olga.ask(create(900_001, "Open")).getTournament().getTournamentId();
        sql("UPDATE receipt SET fingerprint = 0");
        assertThat(olga.ask(create(900_001, "Closed")).getTournament().getTournamentId())
                .isNotEmpty()
                .isEqualTo(made);
    }
}
