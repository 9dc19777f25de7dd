package dev.warptable.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.Invocation;
import dev.warptable.cli.support.PackagedServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KillIT {
    private static final int SECONDS = Integer.getInteger("kill.seconds", 14);

    @Test
    void aServerThatIsKilledAgainAndAgainUnderLoadLosesRepeatsAndStallsNothing(@TempDir Path folder) throws Exception {
        try (PackagedServer server =
                new PackagedServer(folder, List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"))) {
            var bench = Invocation.inBackground(
                    "bench",
                    "--json",
                    "--matches=20",
                    "--warmup=0",
                    "--seconds=" + SECONDS,
                    "--bank=600",
                    "--absence=300",
                    "--patience=60",
                    "--connect=" + server.url(Transport.TCP),
                    "--connect=" + server.url(Transport.WS));
            int kills = 0;
            while (true) {
                int commands = ThreadLocalRandom.current().nextInt(50, 500);
                await().pollInterval(Duration.ofMillis(20))
                        .atMost(Duration.ofMinutes(2))
                        .until(() -> bench.isDone() || server.metric("warptable_commands_total") >= commands);
                if (bench.isDone()) {
                    break;
                }
                server.kill();
                kills++;
                server.start();
            }
            Invocation run = bench.join();
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(Stream.of("lost", "repeated", "stalled").map(run::figure))
                    .containsOnly(0L);
            assertThat(kills).isGreaterThanOrEqualTo(2);
            assertThat(run.figure("reconnects")).isPositive();
            System.out.println(kills + " kills: " + run.out());

            Invocation.of("serve", "--data=" + server.data()).assertBadInput("Another server is using the data folder");
            server.process().destroy();
            server.process().waitFor();
            assertThat(server.data().resolve("warptable.db-wal"))
                    .as("SIGTERM closes the store")
                    .doesNotExist();
            assertThat(Files.readString(server.log)).doesNotContain("ERROR", "WARN ");
        }
    }
}
