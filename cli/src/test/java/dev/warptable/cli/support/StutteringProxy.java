package dev.warptable.cli.support;

import dev.warptable.proto.ServerMessage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Stands before a server's TCP port, and delivers each match's third update twice. */
public final class StutteringProxy implements AutoCloseable {
    private final LoopbackProxy proxy;

    public StutteringProxy(int serverPort) throws IOException {
        proxy = new LoopbackProxy(serverPort, InputStream::transferTo, StutteringProxy::stutter);
    }

    public String url() {
        return "tcp://127.0.0.1:" + proxy.port();
    }

    private static void stutter(InputStream server, OutputStream client) throws IOException {
        for (ServerMessage message; (message = ServerMessage.parseDelimitedFrom(server)) != null; ) {
            message.writeDelimitedTo(client);
            if (message.getUpdate().getSequence() == 3 && !message.getUpdate().getSnapshot()) {
                message.writeDelimitedTo(client);
            }
        }
    }

    @Override
    public void close() throws IOException {
        proxy.close();
    }
}
