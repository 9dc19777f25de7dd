package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.protobuf.util.JsonFormat;
import dev.warptable.proto.Document;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TimeControl;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.sdk.check.RecordCheck;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.DataFolder;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What earlier builds stored. A fixture that was released never changes. To write one:
 * {@code ./mvnw test -pl cli -am -Dtest=StoredFormatTest#writeAFixture -Dsurefire.failIfNoSpecifiedTests=false
 * -Dfixture=v1}
 */
class StoredFormatTest {
    private static final Path FIXTURES = Path.of("src/test/resources/stored");
    private static final Setup DUEL =
            Setup.newBuilder().setRuleset("battle").setScenario("duel").build();
    private static final String PASSWORD = "a stored password";

    static Stream<String> fixtures() {
        return Stream.of(FIXTURES.toFile().list()).sorted();
    }

    private static WarptableClient connect(WarptableServer server, UnaryOperator<ClientSettings> who) {
        return WarptableClient.connect(who.apply(ClientSettings.of("tcp://127.0.0.1:" + server.tcpPort())))
                .join();
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aStoredRecordVerifies(String fixture) {
        Invocation run = Invocation.of(
                "verify",
                "--json",
                FIXTURES.resolve(fixture).resolve("record.json").toString());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.figure("dice")).isPositive();
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aStoreOpensAndItsLiveMatchIsPlayedFromAReactionWindowToItsEnd(String fixture, @TempDir Path data)
            throws Exception {
        try (InputStream in = new GZIPInputStream(
                Files.newInputStream(FIXTURES.resolve(fixture).resolve("warptable.db.gz")))) {
            Files.copy(in, data.resolve(DataFolder.DATABASE_FILE));
        }
        try (WarptableServer server = WarptableServer.start(
                        ServerSettings.in(data).ports(0, 0).limits(Limits.LOAD_TEST));
                WarptableClient red = connect(server, settings -> settings.withPassword("red", PASSWORD));
                WarptableClient blue = connect(server, settings -> settings.withPassword("blue", PASSWORD))) {
            String id = red.list(ListMatches.newBuilder().setMine(true).build())
                    .join()
                    .getMatches(0)
                    .getMatchId();
            List<RemoteMatch> seats =
                    List.of(red.watch(id).join(), blue.watch(id).join());
            await().until(() -> seats.get(0).view().hasBegun());
            assertThat(seats.get(0).view().decision().getReaction()).isTrue();
            assertThat(seats.get(0).timeLeft()).isPresent();
            seats.stream()
                    .map(seat ->
                            BotPlayer.start(seat, BundledBot.EAGER.create(1)).finished())
                    .toList()
                    .forEach(
                            finished -> finished.orTimeout(60, TimeUnit.SECONDS).join());
            assertThat(RecordCheck.of(red.export(id).join(), List.of()).problem())
                    .isEmpty();
            assertThat(seats.get(1).diceCheck().join()).matches(check -> check.valid() && check.dice() > 0);
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "fixture", matches = "\\w+")
    void writeAFixture(@TempDir Path data) throws Exception {
        Path folder = Files.createDirectories(FIXTURES.resolve(System.getProperty("fixture")));
        Path copy = data.resolve("copy.db");
        try (WarptableServer server =
                        WarptableServer.start(ServerSettings.in(data).ports(0, 0));
                WarptableClient red = connect(server, settings -> settings.withName("Red"));
                WarptableClient blue = connect(server, settings -> settings.withName("Blue"))) {
            red.account().register("red", PASSWORD).join();
            blue.account().register("blue", PASSWORD).join();
            RemoteMatch conceded = playToAReactionWindow(red, blue);
            conceded.concede().join();
            new JsonMapper()
                    .writeValue(
                            folder.resolve("record.json").toFile(),
                            new JsonMapper()
                                    .readTree(JsonFormat.printer()
                                            .print(red.export(conceded.id()).join())));
            playToAReactionWindow(red, blue);
            // As a crash would leave it, with entries that are not yet folded.
            try (var database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve(DataFolder.DATABASE_FILE));
                    var vacuum = database.createStatement()) {
                vacuum.execute("VACUUM INTO '" + copy + "'");
            }
        }
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("warptable.db.gz")))) {
            Files.copy(copy, out);
        }
    }

    private static RemoteMatch playToAReactionWindow(WarptableClient red, WarptableClient blue) {
        Terms terms = Terms.newBuilder()
                .setTime(TimeControl.newBuilder().setBankSeconds(3600).setReactionSeconds(600))
                .build();
        AtomicBoolean rolled = new AtomicBoolean();
        RemoteMatch first = red.create(
                        DUEL,
                        terms,
                        Document.getDefaultInstance(),
                        (match, update) -> rolled.compareAndSet(
                                false,
                                update.getStep().getEventsList().stream().anyMatch(event -> event.getRollsCount() > 0)))
                .join();
        List<RemoteMatch> seats = List.of(
                first, blue.join(first.id(), Document.getDefaultInstance()).join());
        Bot bot = BundledBot.EAGER.create(1);
        for (int sequence = 1; ; sequence++) {
            int awaited = sequence;
            await().until(() -> seats.stream().allMatch(seat -> seat.view().sequence() == awaited));
            if (rolled.get() && first.view().decision().getReaction()) {
                return first;
            }
            RemoteMatch seat = seats.get(first.view().decision().getSeat());
            seat.answer(bot.decide(seat.situation())).join();
        }
    }
}
