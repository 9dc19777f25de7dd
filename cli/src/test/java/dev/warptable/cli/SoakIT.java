package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.Invocation;
import dev.warptable.cli.support.PackagedServer;
import dev.warptable.cli.support.RudeClients;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.WarptableClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "soak.minutes", matches = "\\d+")
class SoakIT {
    private static final double MIB = 1 << 20;
    private static final int WARM_UP_SECONDS = 30;

    private record Memory(double heapMib, double directMib) {}

    private PackagedServer server;

    @Test
    void aServerWithASmallHeapOutlastsRudeClientsAndEndsAtItsStartingMemory(
            @TempDir(cleanup = org.junit.jupiter.api.io.CleanupMode.ON_SUCCESS) Path folder) throws Exception {
        List<String> java = List.of(
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+HeapDumpOnOutOfMemoryError",
                "-XX:HeapDumpPath=target",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:gc:file=target/soak-gc.log",
                // Every buffer is tracked, but only its creation keeps a stack trace.
                "-Dio.netty.leakDetection.targetRecords=0",
                "-Dio.netty.leakDetection.level=paranoid");
        try (PackagedServer started = new PackagedServer(folder, java, "--limit=IDLE_MATCH_MILLIS=5000")) {
            server = started;
            Memory cold = memoryAtRest();
            load(WARM_UP_SECONDS);
            Memory before = memoryAtRest();
            load(Integer.getInteger("soak.minutes") * 60);
            Memory after = memoryAtRest();
            // The detector reports a leak only after a collection, and at the next allocation.
            memoryAtRest();
            double dropped = server.metric("warptable_connections_slow_total");
            System.out.println("Cold " + cold + ", warm " + before + ", at the end " + after + "; " + dropped
                    + " slow readers dropped");
            assertThat(Files.readString(server.log)).doesNotContain("LEAK", "ERROR", "WARN ");
            assertThat(dropped).isPositive();
            assertThat(after.heapMib()).isLessThan(before.heapMib() + 4);
            assertThat(after.directMib()).isLessThan(before.directMib() + 32);
        }
    }

    private void load(int seconds) throws Exception {
        var bench = Invocation.inBackground(
                "bench",
                "--json",
                "--matches=200",
                "--rate=300",
                "--warmup=0",
                "--seconds=" + seconds,
                "--connect=" + server.url(Transport.TCP),
                "--connect=" + server.url(Transport.WS));
        try (RudeClients rude = new RudeClients(server, aLiveMatch())) {
            while (!bench.isDone()) {
                rude.visit();
                Thread.sleep(100);
            }
            System.out.println(
                    rude.visits() + " rude clients beside " + bench.join().out());
        }
        assertThat(bench.join().status()).as(bench.join().err()).isZero();
    }

    private String aLiveMatch() {
        ClientSettings settings = ClientSettings.of(server.url(Transport.TCP));
        try (WarptableClient red = WarptableClient.connect(settings).join();
                WarptableClient blue = WarptableClient.connect(settings).join()) {
            String id = red.create(Setup.newBuilder().setRuleset("battle").build(), Document.getDefaultInstance())
                    .join()
                    .id();
            return blue.join(id, Document.getDefaultInstance()).join().id();
        }
    }

    private Memory memoryAtRest() throws Exception {
        // Reading the metrics takes a connection, and unfinished matches are folded after ten seconds.
        await().pollDelay(Duration.ofSeconds(12))
                .atMost(Duration.ofMinutes(3))
                .until(() -> server.metric("warptable_matches_resident") == 0
                        && server.metric("warptable_connections ") == 1);
        for (int twice = 0; twice < 2; twice++) {
            assertThat(new ProcessBuilder(
                                    PackagedServer.jdkTool("jcmd"),
                                    Long.toString(server.process().pid()),
                                    "GC.run")
                            .start()
                            .waitFor())
                    .isZero();
        }
        return new Memory(
                server.metric("jvm_memory_used_bytes{area=\"heap\"") / MIB,
                server.metric("jvm_buffer_memory_used_bytes{id=\"direct\"") / MIB);
    }
}
