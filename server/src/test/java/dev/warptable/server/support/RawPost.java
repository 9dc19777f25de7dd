package dev.warptable.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warptable.server.WarptableServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** A POST to the API whose body is sent at the test's own pace. */
public final class RawPost implements AutoCloseable {
    private final Socket socket;

    public RawPost(WarptableServer server, String path, String token, int bodyBytes) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), server.httpPort());
        socket.setSoTimeout(20_000);
        send(("POST /api/v1" + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token
                        + "\r\nContent-Length: " + bodyBytes + "\r\n\r\n")
                .getBytes(UTF_8));
    }

    public RawPost send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
        return this;
    }

    public boolean isAnswered() throws IOException {
        return socket.getInputStream().available() > 0;
    }

    /** Its head and its body. */
    public String response() throws IOException {
        String head = Wire.exchange(socket, "");
        int length = Integer.parseInt(head.replaceFirst("(?is).*content-length: (\\d+).*", "$1"));
        return head + new String(socket.getInputStream().readNBytes(length), UTF_8);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
