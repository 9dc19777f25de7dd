package dev.warptable.cli.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.support.Invocation;
import dev.warptable.proto.ListMatches;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.sdk.check.RecordCheck;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.sqlite.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Records that earlier builds exported, and the first stored server. A fixture that was released never changes. */
class StoredFormatTest {
    private static final Path FIXTURES = Path.of("src/test/resources/stored");
    private static final String PASSWORD = "a stored password";

    static List<Path> records() throws IOException {
        try (Stream<Path> files = Files.walk(FIXTURES)) {
            return files.filter(file -> file.getFileName().toString().startsWith("record"))
                    .sorted()
                    .toList();
        }
    }

    private static WarptableClient connect(WarptableServer server, UnaryOperator<ClientSettings> who) {
        return WarptableClient.connect(who.apply(ClientSettings.of("tcp://127.0.0.1:" + server.tcpPort())))
                .join();
    }

    @ParameterizedTest
    @MethodSource("records")
    void aStoredRecordVerifies(Path record) {
        Invocation run = Invocation.of("verify", "--json", record.toString());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.figure("dice")).isPositive();
    }

    @Test
    void aStoreOpensAndItsLiveMatchIsPlayedFromAReactionWindowToItsEnd(@TempDir Path data) throws Exception {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(FIXTURES.resolve("v1/warptable.db.gz")))) {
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
}
