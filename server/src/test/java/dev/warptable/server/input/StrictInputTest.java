package dev.warptable.server.input;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.ping;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Refusal;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.RawPost;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A message is read whole or refused, never in part. */
class StrictInputTest extends ServerFixture {
    private Refusal refusalOf(String json) throws IOException {
        Client client = guest(Wire.JSON);
        client.sendBytes(Wire.JSON.frame(json.getBytes(UTF_8)));
        Refusal refusal = client.replyTo(900_001, 0).getRefusal();
        assertThat(client.ask(ping()).hasPong()).isTrue();
        return refusal;
    }

    private String post(byte[] body) throws IOException {
        try (RawPost post = new RawPost(server(), "/sessions", "", body.length)) {
            return post.send(body).response();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"requestId":900001,"ping":{},"ping":{}}                                | twice
            {"requestId":900001,"request_id":2,"ping":{}}                           | twice
            {"requestId":900001,"describe":{"matchId":"","match_id":"b"}}           | twice
            {"requestId":900001,"describe":{"matchId":"a","match\\u0049d":"b"}}     | twice
            {"requestId":900001,"create":{"setup":{"settings":{"a":"1","a":"2"}}}}  | twice
            {"requestId":900001,"ping":{}}{"requestId":2,"ping":{}}                 | more follows
            {"requestId":900001,"ping":{}} and so on                                | and
            {"requestId":900001,"list":{},ping:{}}                                  | double-quote
            """)
    void jsonThatSaysTwoThingsIsMalformed(String json, String words) throws Exception {
        Refusal refusal = refusalOf(json);
        assertThat(refusal.getCode()).isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(refusal.getMessage()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"name\":\"Ann\",\"name\":\"Bo\"}",
                "{\"protocolVersion\":0,\"protocol_version\":1}",
                "{\"name\":\"Ann\"}{\"name\":\"Bo\"}",
                "{\"name\":\"Zo\u00EB\"}"
            })
    void soIsSuchABodyAndOneThatIsNotUtf8(String body) throws Exception {
        assertThat(post(body.getBytes(ISO_8859_1))).startsWith("HTTP/1.1 400").contains("REFUSAL_CODE_MALFORMED");
    }

    @Test
    void aByteOrderMarkAndWhiteSpaceAreNoContent() throws Exception {
        assertThat(post("\uFEFF {\"name\":\"Zoë\"}\r\n".getBytes(UTF_8)))
                .startsWith("HTTP/1.1 200")
                .contains("Zoë");
    }

    @ParameterizedTest
    @CsvSource({"100, false", "101, true"})
    void jsonNestsAHundredLevelsAtMost(int levels, boolean tooDeep) throws Exception {
        // Protobuf reads a list of one value as that value.
        String matchId = "[".repeat(levels - 2) + "\"x\"" + "]".repeat(levels - 2);
        Refusal refusal = refusalOf("{\"requestId\":900001,\"describe\":{\"matchId\":" + matchId + "}}");
        assertThat(refusal.getMessage().contains("at most 100 levels")).isEqualTo(tooDeep);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e999999999", "\"1e99999999\"", "1e-99999999"})
    void aNumberWithAVastExponentIsNotWorkedOut(String number) throws Exception {
        assertThat(refusalOf("{\"requestId\":900001,\"pause\":{\"seconds\":" + number + "}}")
                        .getCode())
                .isEqualTo(REFUSAL_CODE_MALFORMED);
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "BINARY"})
    void twoBinaryMessagesInOneFrameAreMalformed(Wire wire) throws Exception {
        Client client = guest(wire);
        var first = ping().setRequestId(900_001).build().toByteString();
        var second = createMatch().setRequestId(900_002).build().toByteString();
        client.sendBytes(wire.frame(first.concat(second).toByteArray()));
        Client.until(() -> client.received.size() > 1);
        assertThat(client.received.get(1).getRefusal().getCode()).isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(client.received.get(1).getRequestId()).isEqualTo(900_001);
    }

    /** The frames have a mask of zero. */
    @ParameterizedTest
    @CsvSource({
        "text that is not UTF-8, 818200000000fffe, 1007",
        "half a character at the end, 018100000000c3808000000000, 1007",
        "no mask, 81027b7d, 1002",
        "a reserved bit, c18000000000, 1002",
        "an unknown kind, 838000000000, 1002",
        "a continuation of nothing, 808000000000, 1002",
        "a message inside another, 018000000000818000000000, 1002",
        "a ping in fragments, 098000000000, 1002",
        "a negative length, 82ff800000000000000000000000, 1002",
        "a vast length, 82ff7fffffffffffffff00000000, 1009"
    })
    void aBrokenWebSocketFrameClosesWithItsCode(String what, String frames, int code) throws Exception {
        try (Socket socket = Wire.JSON.connect(server())) {
            socket.getOutputStream().write(HexFormat.of().parseHex(frames));
            socket.setSoTimeout(5000);
            var in = new DataInputStream(socket.getInputStream());
            assertThat(Wire.JSON.read(in).hasRefusal()).isTrue();
            assertThat(in.readUnsignedByte()).as("a close frame").isEqualTo(0x88);
            in.readByte();
            assertThat(in.readUnsignedShort()).as(what).isEqualTo(code);
        }
    }

    @Test
    void aMaskedMessageMayBeCutAnywhere() throws Exception {
        Client client = connect(Wire.JSON);
        byte[] text = "{\"requestId\":900001,\"hello\":{\"protocolVersion\":1,\"name\":\"Zoë\"}}".getBytes(UTF_8);
        byte[] mask = {1, 2, 3, 4};
        byte[] frame = Wire.JSON.frame(text);
        System.arraycopy(mask, 0, frame, 2, mask.length);
        for (int index = 0; index < text.length; index++) {
            frame[6 + index] ^= mask[index % 4];
        }
        Client other = guest(Wire.TCP);
        for (byte each : frame) {
            client.sendBytes(new byte[] {each});
            // Gives the server time to read each byte alone.
            other.ask(ping());
        }
        assertThat(client.replyTo(900_001, 0).getWelcome().getName()).isEqualTo("Zoë");
    }
}
