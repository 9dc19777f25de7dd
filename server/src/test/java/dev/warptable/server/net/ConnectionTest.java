package dev.warptable.server.net;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAUTHENTICATED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNSUPPORTED_VERSION;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.ping;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ServerMessage;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConnectionTest extends ServerFixture {
    @ParameterizedTest
    @EnumSource
    void requestsNeedAHelloAndMayFollowItWithoutWaiting(Wire wire) throws Exception {
        Client client = connect(wire);
        assertThat(client.refusalOf(createMatch())).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(client.refusalOf(hello("guess", ""))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(client.refusalOf(hello("", "Ann\u001b[2J"))).isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(client.refusalOf(hello("", "n".repeat(41)))).isEqualTo(REFUSAL_CODE_LIMIT);
        client.send(hello("", " Zoë <b> "));
        assertThat(client.match(createMatch().setRequestId(-1)).getSeats(0).getPlayerName())
                .isEqualTo("Zoë <b>");
        assertThat(client.refusalOf(hello("", ""))).isEqualTo(REFUSAL_CODE_MALFORMED);
    }

    @ParameterizedTest
    @EnumSource
    void anotherProtocolVersionIsRefusedAndClosed(Wire wire) throws Exception {
        Client client = connect(wire);
        var hello = hello("", "");
        hello.getHelloBuilder().setProtocolVersion(2);
        client.send(hello);
        assertThat(client.awaitEnd()).isEqualTo(REFUSAL_CODE_UNSUPPORTED_VERSION);
    }

    @ParameterizedTest
    @EnumSource
    void aMalformedMessageGetsOneRefusalAndTheConnectionGoesOn(Wire wire) throws Exception {
        Client client = guest(wire);
        List<byte[]> broken = List.of(
                new byte[0],
                new byte[] {0x7f, 0x7e, 0},
                "{\"ping\":".getBytes(UTF_8),
                "{}".getBytes(UTF_8),
                ("{\"ping\":" + "[".repeat(30_000) + "]".repeat(30_000) + "}").getBytes(UTF_8),
                wire.encode(createMatch().build()));
        for (byte[] payload : broken) {
            client.sendBytes(wire.frame(payload));
        }
        assertThat(client.ask(ping()).hasPong()).isTrue();
        assertThat(client.received.stream().filter(ServerMessage::hasRefusal).map(ServerMessage::getRefusal))
                .hasSameSizeAs(broken)
                .allMatch(refusal -> refusal.getCode() == REFUSAL_CODE_MALFORMED
                        && refusal.getMessage().length() < 300);
        assertThat(sql("SELECT count(*) FROM match_record")).isZero();
    }

    @Test
    void aMisspeltJsonFieldIsNamedInTheReplyToItsRequest() throws Exception {
        Client client = guest(Wire.JSON);
        client.sendBytes(Wire.JSON.frame("{\"requestId\":900001,\"watch\":{\"matchID\":\"x\"}}".getBytes(UTF_8)));
        assertThat(client.replyTo(900_001, 0).getRefusal().getMessage()).contains("matchID");
    }

    @Test
    void aMessageMayComeInFragmentsWithAPingBetween() throws Exception {
        Client client = guest(Wire.JSON);
        client.sendBytes(Wire.webSocketFrame(0x01, "{\"requestId\":900001,".getBytes(UTF_8)));
        client.sendBytes(Wire.webSocketFrame(0x89, new byte[] {1}));
        client.sendBytes(Wire.webSocketFrame(0x80, "\"ping\":{}}".getBytes(UTF_8)));
        assertThat(client.replyTo(900_001, 0).hasPong()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void brokenFramingIsRefusedAndClosed(Wire wire) throws Exception {
        Client client = guest(wire);
        client.sendBytes(new byte[] {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1});
        assertThat(client.awaitEnd()).isEqualTo(REFUSAL_CODE_MALFORMED);
    }

    @Test
    void aConnectionThatSaysNoHelloIsClosed() throws Exception {
        limit(Limit.HELLO_MILLIS, 50);
        Client overTcp = connect(Wire.TCP);
        Client overWebSocket = connect(Wire.JSON);
        assertThat(overTcp.awaitEnd()).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(overWebSocket.awaitEnd()).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
    }

    @Test
    void aSilentConnectionIsClosedWhileOneWithAHeartbeatStays() throws Exception {
        limit(Limit.HELLO_MILLIS, 1000);
        limit(Limit.HEARTBEAT_MILLIS, 200);
        Client beating = guest(Wire.TCP);
        Client silent = guest(Wire.TCP);
        Client.until(() -> beating.ask(ping()).hasPong() && silent.received.size() > 1);
        assertThat(beating.ask(ping()).hasPong()).isTrue();
        assertThat(silent.awaitEnd()).isEqualTo(REFUSAL_CODE_LIMIT);
    }
}
