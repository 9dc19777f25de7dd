package dev.warptable.cli.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.warptable.cli.option.Transport;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged jar's server in a process of its own, which can come back on the same ports. */
public final class PackagedServer implements AutoCloseable {
    public final Path log;

    private final Path data;
    private final List<String> javaOptions;
    private final List<String> serveOptions;
    private Process process;
    private int httpPort;
    private int tcpPort;

    public PackagedServer(Path folder, List<String> javaOptions, String... serveOptions) throws IOException {
        this.data = folder.resolve("data");
        this.log = folder.resolve("server.log");
        this.javaOptions = javaOptions;
        this.serveOptions = List.of(serveOptions);
        start();
    }

    public static String jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    public void start() throws IOException {
        List<String> command = new ArrayList<>(List.of(jdkTool("java"), "-Djava.io.tmpdir=" + log.getParent()));
        command.addAll(javaOptions);
        command.addAll(List.of(
                "-jar",
                "target/warptable.jar",
                "serve",
                "--json",
                "--limits=load-test",
                "--data=" + data,
                "--http-port=" + httpPort,
                "--tcp-port=" + tcpPort));
        command.addAll(serveOptions);
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        String line = process.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(line).as(Files.readString(log)).contains("tcp://");
        JsonNode addresses = new JsonMapper().readTree(line);
        httpPort = URI.create(addresses.required("http").asText()).getPort();
        tcpPort = URI.create(addresses.required("tcp").asText()).getPort();
    }

    int port(Transport transport) {
        return transport == Transport.TCP ? tcpPort : httpPort;
    }

    public String url(Transport transport) {
        return (transport == Transport.TCP ? "tcp" : "ws") + "://127.0.0.1:" + port(transport);
    }

    public Path data() {
        return data;
    }

    public Process process() {
        return process;
    }

    public double metric(String prefix) throws IOException {
        return RestartableServer.metric(httpPort, prefix);
    }

    @Override
    public void close() {
        kill();
    }

    /** With SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }
}
