package dev.warptable.cli.support;

import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.WarptableServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** For tests that start a real server and connect to it through the SDK. It closes both after each test. */
public abstract class ServerAndClients {
    @TempDir
    public Path folder;

    public final List<WarptableClient> clients = new ArrayList<>();
    public WarptableServer server;

    public WarptableClient connect(ClientSettings settings) {
        WarptableClient client = WarptableClient.connect(settings).join();
        clients.add(client);
        return client;
    }

    @AfterEach
    public void stop() {
        clients.forEach(WarptableClient::close);
        if (server != null) {
            server.close();
        }
    }
}
