package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.Invocation;
import dev.warptable.cli.support.RestartableServer;
import dev.warptable.proto.Document;
import dev.warptable.proto.Result;
import dev.warptable.proto.Setup;
import dev.warptable.proto.battle.Side;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.battle.BattleView;
import dev.warptable.sdk.bots.BundledBot;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BotCommandTest {
    private static final Setup DUEL =
            Setup.newBuilder().setRuleset("battle").setScenario("duel").build();

    @TempDir
    Path data;

    @Test
    void twoBotsThatStartTogetherFindEachOther() throws IOException {
        try (RestartableServer server = new RestartableServer(data)) {
            var first =
                    Invocation.inBackground("bot", "--json", "--mission=duel", "--connect", server.url(Transport.TCP));
            Invocation second = Invocation.of(
                    "bot", "--json", "--mission=duel", "--bot=random", "--connect", server.url(Transport.WS));

            assertThat(second.status()).as(second.err()).isZero();
            assertThat(first.join().json().required("match"))
                    .isEqualTo(second.json().required("match"));
            assertThat(first.join().figure("commands") + second.figure("commands"))
                    .isEqualTo(server.commands());
        }
    }

    @Test
    void aProgramOnTheSdkPlaysTheCommandsBotAcrossARestart() throws IOException {
        try (RestartableServer server = new RestartableServer(data);
                WarptableClient client = WarptableClient.connect(ClientSettings.of(server.url(Transport.WS)))
                        .join()) {
            RemoteMatch match =
                    client.create(DUEL, Document.getDefaultInstance()).join();
            server.restart(data);
            var opponent =
                    Invocation.inBackground("bot", "--match", match.id(), "--connect", server.url(Transport.TCP));
            Result result = BotPlayer.start(match, BundledBot.EAGER.create(1))
                    .finished()
                    .join();

            assertThat(opponent.join().out()).contains(result.getReason());
            BattleView battle = BattleView.of(match.view());
            assertThat(battle.turn().getBattleTurn()).isPositive();
            assertThat(battle.sides()).extracting(Side::getSeat).containsExactly(0, 1);
            assertThat(battle.unitsOf(0)).flatExtracting(unit -> unit.models()).hasSize(10);
        }
    }

    @Test
    void aSeatThatIsCalledOffEndsItsMatch() throws IOException {
        try (RestartableServer server = new RestartableServer(data);
                WarptableClient client = WarptableClient.connect(ClientSettings.of(server.url(Transport.TCP)))
                        .join()) {
            RemoteMatch match =
                    client.create(DUEL, Document.getDefaultInstance()).join();
            match.concede().join();

            assertThat(match.result().join().getReason()).contains("called off");
            Invocation.of("bot", "--match", match.id(), "--connect", server.url(Transport.TCP))
                    .assertBadInput("over");
        }
    }
}
