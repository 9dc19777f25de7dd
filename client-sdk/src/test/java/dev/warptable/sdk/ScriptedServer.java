package dev.warptable.sdk;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Hello;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Welcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** A TCP server whose every message the test writes. */
final class ScriptedServer implements AutoCloseable {
    private static final int TIMEOUT_MILLIS = 15_000;

    private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    private Socket socket = new Socket();

    ScriptedServer() throws IOException {
        listener.setSoTimeout(TIMEOUT_MILLIS);
    }

    String url() {
        return "tcp://127.0.0.1:" + listener.getLocalPort();
    }

    Hello accept() throws IOException {
        Socket next = listener.accept();
        socket.close();
        socket = next;
        socket.setSoTimeout(TIMEOUT_MILLIS);
        return read().getHello();
    }

    Hello welcome(int heartbeatSeconds) throws IOException {
        Hello hello = accept();
        send(ServerMessage.newBuilder()
                .setWelcome(Welcome.newBuilder()
                        .setToken(hello.getToken().isEmpty() ? "secret" : "")
                        .setHeartbeatSeconds(heartbeatSeconds)));
        return hello;
    }

    ClientMessage read() throws IOException {
        return ClientMessage.parseDelimitedFrom(socket.getInputStream());
    }

    void send(ServerMessage.Builder message) throws IOException {
        message.build().writeDelimitedTo(socket.getOutputStream());
    }

    void reply(ClientMessage request, ServerMessage.Builder message) throws IOException {
        send(message.setRequestId(request.getRequestId()));
    }

    void hangUp() throws IOException {
        socket.close();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        socket.close();
    }
}
