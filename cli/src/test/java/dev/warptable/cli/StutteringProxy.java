package dev.warptable.cli;

import dev.warptable.proto.ServerMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Stands before a server's TCP port, and delivers each match's third update twice. */
final class StutteringProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

    StutteringProxy(int serverPort) throws IOException {
        untilClosed(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                untilClosed(() -> {
                    try (client;
                            server) {
                        return client.getInputStream().transferTo(server.getOutputStream());
                    }
                });
                untilClosed(() -> relay(server, client));
            }
        });
    }

    String url() {
        return "tcp://127.0.0.1:" + listener.getLocalPort();
    }

    private static Object relay(Socket server, Socket client) throws IOException {
        for (ServerMessage message; (message = ServerMessage.parseDelimitedFrom(server.getInputStream())) != null; ) {
            message.writeDelimitedTo(client.getOutputStream());
            if (message.getUpdate().getSequence() == 3 && !message.getUpdate().getSnapshot()) {
                message.writeDelimitedTo(client.getOutputStream());
            }
        }
        return server;
    }

    private static void untilClosed(Callable<?> work) {
        new Thread(new FutureTask<>(work)).start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
