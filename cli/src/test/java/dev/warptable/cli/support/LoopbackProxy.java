package dev.warptable.cli.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Joins each connection that it accepts to a port of this machine, through a pipe for each direction. */
public final class LoopbackProxy implements AutoCloseable {
    interface Pipe {
        void pass(InputStream from, OutputStream to) throws Exception;
    }

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

    LoopbackProxy(int serverPort, Pipe toServer, Pipe toClient) throws IOException {
        untilClosed(() -> {
            while (true) {
                Socket client = listener.accept();
                try {
                    Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                    join(client, server, toServer);
                    join(server, client, toClient);
                } catch (IOException serverIsDown) {
                    client.close();
                }
            }
        });
    }

    private static void join(Socket from, Socket to, Pipe pipe) throws IOException {
        to.setTcpNoDelay(true);
        untilClosed(() -> {
            try (from;
                    to) {
                pipe.pass(from.getInputStream(), to.getOutputStream());
                return true;
            }
        });
    }

    private static void untilClosed(Callable<?> work) {
        new Thread(new FutureTask<>(work)).start();
    }

    int port() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
