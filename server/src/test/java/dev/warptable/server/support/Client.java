package dev.warptable.server.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Update;
import dev.warptable.proto.Welcome;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** A raw connection that keeps everything it is sent. */
public final class Client implements AutoCloseable {
    private static final AtomicLong IDS = new AtomicLong();

    public final Wire wire;
    public final List<ServerMessage> received = new CopyOnWriteArrayList<>();
    public Welcome welcome;

    private final Socket socket;
    private volatile boolean ended;

    public Client(Wire wire, Socket socket) {
        this.wire = wire;
        this.socket = socket;
        Thread reader = new Thread(this::readAll);
        reader.setDaemon(true);
        reader.start();
    }

    private void readAll() {
        try {
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            while (!ended) {
                received.add(wire.read(in));
            }
        } catch (IOException closed) {
            ended = true;
        }
    }

    public static void until(Callable<Boolean> condition) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofSeconds(20))
                .until(condition);
    }

    public void sendBytes(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A request with no id gets a new one, which it keeps, so sending it again is a retry. */
    public long send(ClientMessage.Builder request) {
        if (request.getRequestId() == 0) {
            request.setRequestId(IDS.incrementAndGet());
        }
        try {
            sendBytes(wire.frame(wire.encode(request.build())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return request.getRequestId();
    }

    public ServerMessage ask(ClientMessage.Builder request) {
        int from = received.size();
        return replyTo(send(request), from);
    }

    public ServerMessage replyTo(long id, int from) {
        until(() -> find(id, from).isPresent());
        return find(id, from).orElseThrow();
    }

    private Optional<ServerMessage> find(long id, int from) {
        return received.stream()
                .skip(from)
                .filter(message -> message.getRequestId() == id)
                .findFirst();
    }

    public RefusalCode refusalOf(ClientMessage.Builder request) {
        return ask(request).getRefusal().getCode();
    }

    public MatchInfo match(ClientMessage.Builder request) {
        ServerMessage reply = ask(request);
        assertThat(reply.hasMatch()).as("%s", reply).isTrue();
        return reply.getMatch();
    }

    public Update play(String match, Command command) {
        ServerMessage reply = ask(Requests.play(match, command));
        assertThat(reply.hasUpdate()).as("%s", reply).isTrue();
        return reply.getUpdate();
    }

    public List<Update> updates() {
        return received.stream()
                .filter(ServerMessage::hasUpdate)
                .map(ServerMessage::getUpdate)
                .toList();
    }

    public Update awaitSequence(int sequence) {
        until(() -> !updates().isEmpty() && last().getSequence() >= sequence);
        return last();
    }

    public Update last() {
        List<Update> updates = updates();
        return updates.get(updates.size() - 1);
    }

    public Decision decision() {
        return last().getStep().getDecision();
    }

    public String token() {
        return Objects.requireNonNull(welcome).getToken();
    }

    /** The code of the refusal with which the server closed the connection. */
    public RefusalCode awaitEnd() {
        until(() -> ended);
        return received.isEmpty()
                ? RefusalCode.REFUSAL_CODE_UNSPECIFIED
                : received.get(received.size() - 1).getRefusal().getCode();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
