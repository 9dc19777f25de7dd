package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.PackagedServer;
import dev.warptable.proto.Enter;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Result;
import dev.warptable.proto.Setup;
import dev.warptable.proto.ShowLadder;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.store.sqlite.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class TournamentKillIT {
    private static final int BOTS = 7;
    private static final int ROUNDS = 3;

    private final List<WarptableClient> clients = new ArrayList<>();

    @AfterEach
    void disconnect() {
        clients.forEach(WarptableClient::close);
    }

    private static <T> T get(CompletableFuture<T> future) {
        return future.orTimeout(3, TimeUnit.MINUTES).join();
    }

    private WarptableClient connect(ClientSettings settings) {
        WarptableClient client = get(WarptableClient.connect(settings));
        clients.add(client);
        return client;
    }

    /** The administrator's, and then each bot's. Only accounts are rated. */
    private List<String> tokens(Path data) throws IOException {
        try (WarptableServer server =
                WarptableServer.start(ServerSettings.in(data).ports(0, 0))) {
            ClientSettings settings = ClientSettings.of(List.of(Transport.TCP.addressOf(server)));
            connect(settings.withLink(server.administratorLink(true).orElseThrow(), "olga", "correct horse"));
            for (int bot = 0; bot < BOTS; bot++) {
                get(connect(settings.withName("Bot " + bot)).account().register("bot" + bot, "correct horse"));
            }
            List<String> tokens = clients.stream().map(WarptableClient::token).toList();
            disconnect();
            return tokens;
        }
    }

    @Test
    void killedBetweenAndDuringRoundsItMakesNoMatchTwiceAndLosesNoResult(@TempDir Path folder) throws Exception {
        List<String> tokens = tokens(folder.resolve("data"));
        try (PackagedServer server =
                new PackagedServer(folder, List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"))) {
            ClientSettings settings = ClientSettings.of(server.url(Transport.TCP));
            WarptableClient organiser = connect(settings.withToken(tokens.get(0)));
            RemoteTournament event = get(organiser
                    .tournaments()
                    .create(TournamentPlan.newBuilder()
                            .setName("Open")
                            .setSetup(Setup.newBuilder().setScenario("duel"))
                            .setRounds(ROUNDS)
                            .setReviewPairings(true)
                            .setRated(true)
                            .build()));
            Map<String, Result> seen = new ConcurrentHashMap<>();
            // Bots think only with a permit, so that no round is over before its kill.
            Semaphore decisions = new Semaphore(0);
            for (String token : tokens.subList(1, tokens.size())) {
                RemoteTournament entry =
                        connect(settings.withToken(token)).tournaments().get(event.id());
                get(entry.enter(Enter.newBuilder().setBot(true).build()));
                Bot bot = BundledBot.RANDOM.create(token.hashCode());
                var unused = entry.onMatch(match -> {
                    var unusedToo = BotPlayer.start(match, situation -> {
                                decisions.acquireUninterruptibly();
                                return bot.decide(situation);
                            })
                            .finished()
                            .thenAccept(result -> seen.put(match.id(), result));
                });
            }
            get(event.start(false));
            for (int round = 1; round <= ROUNDS; round++) {
                playWithKills(server, event, round, decisions, seen);
            }
            get(event.whenOver());
            assertEachHappenedOnce(server, organiser, event, seen);
            assertThat(Files.readString(server.log)).doesNotContain("ERROR", "WARN ");
        }
    }

    private static void playWithKills(
            PackagedServer server, RemoteTournament event, int round, Semaphore decisions, Map<String, Result> seen)
            throws Exception {
        int before = seen.size();
        get(event.follow(info -> info.getRoundsCount() < round));
        decisions.drainPermits();
        // As the round starts and its matches are made.
        CompletableFuture<?> started = event.startRound(round);
        Thread.sleep(ThreadLocalRandom.current().nextInt(60));
        restart(server);
        get(started);
        // Among the moves, with one result in.
        until(() -> {
            decisions.release(decisions.availablePermits() == 0 ? 5 : 0);
            return seen.size() > before;
        });
        restart(server);
        // As the last result comes and the next round is paired.
        decisions.release(1_000_000);
        until(() -> seen.size() == before + BOTS / 2);
        restart(server);
    }

    private static void until(Callable<Boolean> condition) {
        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofMinutes(3))
                .until(condition);
    }

    private static void restart(PackagedServer server) throws IOException {
        server.kill();
        server.start();
    }

    private static void assertEachHappenedOnce(
            PackagedServer server, WarptableClient organiser, RemoteTournament event, Map<String, Result> seen)
            throws SQLException {
        List<Pairing> tables = IntStream.rangeClosed(1, ROUNDS)
                .boxed()
                .flatMap(round -> get(event.pairings(round)).stream())
                .filter(Pairing::hasB)
                .toList();
        assertThat(tables)
                .hasSize(ROUNDS * (BOTS / 2))
                .map(Pairing::getMatchId)
                .containsExactlyInAnyOrderElementsOf(seen.keySet());
        assertThat(tables)
                .allSatisfy(table -> assertThat(table.getResult().getOutcome())
                        .isEqualTo(seen.get(table.getMatchId()).getWinnersList().stream()
                                .map(seat ->
                                        seat == 0 ? GameOutcome.GAME_OUTCOME_A_WINS : GameOutcome.GAME_OUTCOME_B_WINS)
                                .findFirst()
                                .orElse(GameOutcome.GAME_OUTCOME_DRAW)));
        assertThat(get(event.log()))
                .filteredOn(line -> line.getText().matches("Round \\d starts\\."))
                .hasSize(ROUNDS);
        assertThat(get(organiser
                                .matchmaking()
                                .ladder(ShowLadder.newBuilder().setBots(true).build()))
                        .getRungsList())
                .map(rung -> rung.getName() + ": " + rung.getGames())
                .containsExactlyInAnyOrderElementsOf(get(event.standings()).stream()
                        .map(placing -> placing.getDetails().getName() + ": " + (ROUNDS - placing.getByes()))
                        .toList());
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:"
                        + server.data().resolve(DataFolder.DATABASE_FILE).toUri());
                Statement count = database.createStatement()) {
            assertThat(count.executeQuery("SELECT count(*) FROM match_record").getInt(1))
                    .isEqualTo(tables.size());
        }
    }
}
