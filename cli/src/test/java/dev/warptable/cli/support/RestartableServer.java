package dev.warptable.cli.support;

import static org.awaitility.Awaitility.await;

import dev.warptable.cli.option.Transport;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;

/** A real server that can come back on the same ports, from any data folder. */
public final class RestartableServer implements AutoCloseable {
    private WarptableServer running;

    public RestartableServer(Path data) throws IOException {
        running = WarptableServer.start(ServerSettings.in(data).ports(0, 0));
    }

    public String url(Transport transport) {
        return transport.addressOf(running).toString();
    }

    public int tcpPort() {
        return running.tcpPort();
    }

    public void restart(Path data) throws IOException {
        running.close();
        running = WarptableServer.start(ServerSettings.in(data).ports(running.httpPort(), running.tcpPort()));
    }

    /** By the server's own count, since it last started. */
    public long commands() throws IOException {
        return (long) metric(running.httpPort(), "warptable_commands_total");
    }

    /** The sum of the series that start so. */
    static double metric(int httpPort, String prefix) throws IOException {
        try (InputStream metrics =
                URI.create("http://127.0.0.1:" + httpPort + "/metrics").toURL().openStream()) {
            return new String(metrics.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(prefix))
                    .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                    .sum();
        }
    }

    public void awaitCommands(long count) {
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(60))
                .until(() -> commands() >= count);
    }

    @Override
    public void close() {
        running.close();
    }
}
