package dev.warptable.cli.stored;

import dev.warptable.proto.AdministrationRequest;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Hello;
import dev.warptable.proto.ServerMessage;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.WarptableServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One connection to a server for each of a fixture's players, by name. */
final class Players implements AutoCloseable {
    static final String ADMINISTRATOR = "ada";
    static final String JUDGE = "jude";
    static final String ORGANISER = "olga";

    private final WarptableServer server;
    private final Map<String, WarptableClient> clients = new LinkedHashMap<>();

    Players(WarptableServer server) {
        this.server = server;
    }

    /** A connection that is the caller's to close. */
    WarptableClient connect(UnaryOperator<ClientSettings> who) {
        ClientSettings settings = ClientSettings.of("tcp://127.0.0.1:" + server.tcpPort());
        return WarptableClient.connect(who.apply(settings.withEntropy(() -> Position.ENTROPY)))
                .join();
    }

    WarptableClient add(String name, UnaryOperator<ClientSettings> who) {
        clients.put(name, connect(who));
        return get(name);
    }

    WarptableClient get(String name) {
        return Objects.requireNonNull(clients.get(name), name);
    }

    Set<String> names() {
        return clients.keySet();
    }

    /** The SDK has no method for these requests. */
    ServerMessage administer(AdministrationRequest.Builder request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.tcpPort())) {
            Hello.Builder hello = Hello.newBuilder()
                    .setProtocolVersion(1)
                    .setToken(get(ADMINISTRATOR).token());
            ask(socket, ClientMessage.newBuilder().setRequestId(1).setHello(hello));
            return ask(socket, ClientMessage.newBuilder().setRequestId(2).setAdministration(request));
        }
    }

    private static ServerMessage ask(Socket socket, ClientMessage.Builder request) throws IOException {
        request.build().writeDelimitedTo(socket.getOutputStream());
        ServerMessage reply = ServerMessage.parseDelimitedFrom(socket.getInputStream());
        if (reply.hasRefusal()) {
            throw new IOException(reply.getRefusal().getMessage());
        }
        return reply;
    }

    @Override
    public void close() {
        clients.values().forEach(WarptableClient::close);
    }
}
