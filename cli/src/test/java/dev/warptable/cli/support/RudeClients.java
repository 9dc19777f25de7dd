package dev.warptable.cli.support;

import com.google.protobuf.ByteString;
import dev.warptable.cli.option.Transport;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.Hello;
import dev.warptable.proto.Setup;
import dev.warptable.proto.WatchMatch;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;

/** Clients that stop reading, say nothing, or vanish part of the way through something. */
public final class RudeClients implements AutoCloseable {
    private static final int MOST_LEFT_OPEN = 150;
    private static final String UPGRADE = """
            GET /ws HTTP/1.1\r
            Host: localhost\r
            Upgrade: websocket\r
            Connection: Upgrade\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            \r
            """;
    private static final ClientMessage HELLO = ClientMessage.newBuilder()
            .setHello(Hello.newBuilder().setProtocolVersion(1))
            .build();
    private static final CreateMatch DUEL = CreateMatch.newBuilder()
            .setSetup(Setup.newBuilder().setRuleset("battle").setScenario("duel"))
            .build();

    private final PackagedServer server;
    private final String watched;
    private final Queue<Socket> leftOpen = new ArrayDeque<>();
    private int visits;

    public RudeClients(PackagedServer server, String watched) {
        this.server = server;
        this.watched = watched;
    }

    public int visits() {
        return visits;
    }

    public void visit() throws IOException, InterruptedException {
        int manner = visits++ % 5;
        Transport transport = visits % 2 == 0 ? Transport.TCP : Transport.WS;
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        // Closing then resets the connection, with no goodbye.
        socket.setSoLinger(true, 0);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port(transport)));
        try {
            misbehave(socket, transport, manner);
        } catch (IOException droppedByTheServer) {
            socket.close();
        }
        leftOpen.add(socket);
        if (leftOpen.size() > MOST_LEFT_OPEN) {
            leftOpen.remove().close();
        }
    }

    private void misbehave(Socket socket, Transport transport, int manner) throws IOException, InterruptedException {
        OutputStream out = socket.getOutputStream();
        if (transport == Transport.WS) {
            out.write(UPGRADE.getBytes(StandardCharsets.UTF_8));
            socket.getInputStream().readNBytes(1);
        }
        if (manner == 0) {
            return;
        }
        out.write(frame(transport, HELLO));
        ClientMessage watch = ClientMessage.newBuilder()
                .setWatch(WatchMatch.newBuilder().setMatchId(watched))
                .build();
        if (manner == 1) {
            // Some of them ask for more than the kernel will hold.
            for (int burst = visits % 25 == 2 ? 40 : 1; burst > 0; burst--) {
                for (int count = 0; count < 200; count++) {
                    out.write(frame(transport, watch));
                }
                Thread.sleep(30);
            }
            return;
        }
        if (manner == 2) {
            out.write(frame(
                    transport,
                    ClientMessage.newBuilder().setRequestId(1).setCreate(DUEL).build()));
        } else if (manner == 3) {
            Document large = Document.newBuilder()
                    .setContent(ByteString.copyFrom(new byte[1 << 20]))
                    .build();
            out.write(
                    frame(
                            transport,
                            ClientMessage.newBuilder()
                                    .setCreate(DUEL.toBuilder().setDocument(large))
                                    .build()),
                    0,
                    1 << 19);
        } else {
            out.write(frame(transport, watch));
        }
        Thread.sleep(visits % 7);
        socket.close();
    }

    private static byte[] frame(Transport transport, ClientMessage message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (transport == Transport.TCP) {
            message.writeDelimitedTo(bytes);
            return bytes.toByteArray();
        }
        DataOutputStream frame = new DataOutputStream(bytes);
        int size = message.getSerializedSize();
        frame.writeShort(0x8280 | (size < 126 ? size : 127));
        if (size >= 126) {
            frame.writeLong(size);
        }
        frame.writeInt(0);
        message.writeTo(frame);
        return bytes.toByteArray();
    }

    @Override
    public void close() throws IOException {
        while (!leftOpen.isEmpty()) {
            leftOpen.remove().close();
        }
    }
}
