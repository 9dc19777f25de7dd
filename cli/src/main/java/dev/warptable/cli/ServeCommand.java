package dev.warptable.cli;

import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.limits.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run the server until it is interrupted.")
final class ServeCommand implements Callable<Integer> {
    record Addresses(String http, String ws, String tcp, String data, String transport) {}

    private final Terminal terminal;

    @Option(names = "--data", paramLabel = "DIR", description = "Where matches are kept. Default: ./${DEFAULT-VALUE}.")
    Path data = Path.of("data");

    @Option(names = "--host", paramLabel = "H", description = "The address to listen on. Default: ${DEFAULT-VALUE}.")
    String host = ServerSettings.DEFAULT_HOST;

    @Option(
            names = "--http-port",
            paramLabel = "N",
            description = "For the page and WebSocket; 0 takes a free one. Default: ${DEFAULT-VALUE}.")
    int httpPort = ServerSettings.DEFAULT_HTTP_PORT;

    @Option(names = "--tcp-port", paramLabel = "N", description = "0 takes a free one. Default: ${DEFAULT-VALUE}.")
    int tcpPort = ServerSettings.DEFAULT_TCP_PORT;

    @Option(names = "--limits", paramLabel = "default|load-test", description = "load-test makes room for bench.")
    String limits = "default";

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            description = "Another site whose pages may connect, such as https://example.org. Repeatable.")
    Set<String> origins = new LinkedHashSet<>();

    @Option(names = "--public-metrics", description = "Let other machines read /metrics.")
    boolean publicMetrics;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (WarptableServer server = WarptableServer.start(settings())) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            announce(server);
            new CountDownLatch(1).await();
            return Main.SUCCESS;
        }
    }

    private ServerSettings settings() {
        return ServerSettings.in(data)
                .host(host)
                .ports(httpPort, tcpPort)
                .allowedOrigins(origins)
                .publicMetrics(publicMetrics)
                .limits(
                        switch (limits) {
                            case "default" -> Limits.DEFAULT;
                            case "load-test" -> Limits.LOAD_TEST;
                            default ->
                                throw new BadInputException("--limits is default or load-test, not " + limits + ".");
                        });
    }

    private void announce(WarptableServer server) {
        boolean everywhere = host.equals("0.0.0.0") || host.equals("::");
        boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
        String name = everywhere ? "localhost" : bareIpv6 ? "[" + host + "]" : host;
        Addresses addresses = new Addresses(
                "http://" + name + ":" + server.httpPort() + "/",
                Transport.WS.url(name, server),
                Transport.TCP.url(name, server),
                data.toAbsolutePath().normalize().toString(),
                server.transport());
        terminal.say(
                "Warptable is ready" + (everywhere ? " on every address of this machine" : "") + ". Ctrl-C stops it.");
        terminal.say("  Browser    " + addresses.http());
        terminal.say("  WebSocket  " + addresses.ws());
        terminal.say("  TCP        " + addresses.tcp());
        terminal.say("  Data       " + addresses.data());
        terminal.result(addresses);
    }
}
