package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.cli.option.Transport;
import dev.warptable.cli.output.ExitStatus;
import dev.warptable.cli.support.Invocation;
import dev.warptable.proto.Setup;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentCommandsTest {
    @Test
    void theDemosStandingsAddUpFromItsRounds() {
        assertAddsUp(Invocation.of("demo", "--tournament=3", "--rounds=2", "--seed=1", "--json"), 3, 2);
    }

    @Test
    @Tag("long")
    void aSeedGivesTheSameTournamentAgain() {
        List<JsonNode> runs = Stream.of("tcp", "ws")
                .map(transport -> assertAddsUp(
                        Invocation.of("demo", "--tournament=37", "--seed=5", "--json", "--transport=" + transport),
                        37,
                        6))
                .toList();
        assertThat(runs.get(0).required("rounds")).isEqualTo(runs.get(1).required("rounds"));
    }

    private static JsonNode assertAddsUp(Invocation run, int players, int rounds) {
        assertThat(run.status()).as(run.err()).isZero();
        JsonNode summary = run.json();
        assertThat(summary.required("rounds")).hasSize(rounds).allMatch(round -> round.size() == (players + 1) / 2);
        List<JsonNode> games = summary.required("rounds").findParents("winner");
        assertThat(games)
                .map(game -> Set.of(game.required("a"), game.required("b")))
                .doesNotHaveDuplicates();
        assertThat(summary.required("standings")).hasSize(players).allSatisfy(line -> {
            assertThat(games)
                    .filteredOn(game -> game.required("winner").equals(line.required("player")))
                    .hasSize(line.required("wins").asInt());
            assertThat(Stream.of("wins", "draws", "losses")
                            .mapToInt(count -> line.required(count).asInt())
                            .sum())
                    .isEqualTo(rounds);
        });
        return summary;
    }

    @Test
    @Tag("long")
    void theBotCommandPlaysATournamentAndFromTheQueue(@TempDir Path data) throws IOException {
        try (WarptableServer server =
                        WarptableServer.start(ServerSettings.in(data).ports(0, 0));
                WarptableClient organiser = WarptableClient.connect(ClientSettings.of(
                                        List.of(Transport.TCP.addressOf(server)))
                                .withLink(server.administratorLink(true).orElseThrow(), "olga", "correct horse"))
                        .join()) {
            String connect = "--connect=" + Transport.WS.addressOf(server);
            RemoteTournament event = organiser
                    .tournaments()
                    .create(TournamentPlan.newBuilder()
                            .setName("Open")
                            .setSetup(Setup.newBuilder().setScenario("duel"))
                            .build())
                    .join();
            var entered = Stream.of("Ann", "Bo")
                    .map(name -> Invocation.inBackground(
                            "bot",
                            connect,
                            "--json",
                            "--name=" + name,
                            "--tournament=http://localhost/#event=" + event.id()))
                    .toList();
            event.follow(info -> info.getEntrants() < 2).join();
            event.start(false).join();
            assertThat(entered).map(run -> run.join().figure("rank")).containsExactlyInAnyOrder(1L, 2L);

            var queued = Stream.generate(
                            () -> Invocation.inBackground("bot", connect, "--json", "--queue", "--mission=duel"))
                    .limit(2)
                    .toList();
            assertThat(queued)
                    .allMatch(run -> run.join().status() == ExitStatus.SUCCESS)
                    .map(run -> run.join().figure("seat"))
                    .containsExactlyInAnyOrder(0L, 1L);
        }
    }

    @Test
    void optionsThatDoNotGoTogetherAreRefused() {
        Invocation.of("demo", "--rounds=3").assertBadInput("needs --tournament");
        Invocation.of("demo", "--tournament=1").assertBadInput("--tournament");
        Invocation.of("bot", "--queue", "--create").assertBadInput("only one of");
        Invocation.of("bot", "--rated").assertBadInput("--rated needs");
    }

    @Test
    void theBenchmarkPairsAWholeTournament() {
        JsonNode speeds = Invocation.of("bench", "--pairing=33", "--json").json();
        assertThat(speeds)
                .hasSize(3)
                .allMatch(speed -> speed.required("millis").size() == 6
                        && speed.required("rematches").asInt() == 0);
    }
}
