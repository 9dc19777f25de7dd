package dev.warptable.cli.option;

import dev.warptable.sdk.net.ServerAddress;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;

/** The kinds of socket on which a command can reach a server. */
public enum Transport {
    TCP,
    WS;

    public String url(String host, WarptableServer server, boolean secure) {
        return this == TCP
                ? (secure ? "tls://" : "tcp://") + host + ":" + server.tcpPort()
                : (secure ? "wss://" : "ws://") + host + ":" + server.httpPort() + "/ws";
    }

    public ServerAddress addressOf(WarptableServer local) {
        return ServerAddress.parse(url(ServerSettings.DEFAULT_HOST, local, false));
    }
}
