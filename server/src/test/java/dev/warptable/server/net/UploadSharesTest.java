package dev.warptable.server.net;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAVAILABLE;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.ping;
import static dev.warptable.server.support.Requests.upload;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.RawPost;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nobody can hold all the room for uploads, or hold any of it for long. */
class UploadSharesTest extends ServerFixture {
    private static final int ROSTER_BYTES = 400_000;
    private static final int SENT_BYTES = 200_000;
    private static final long ID = 900_001;

    private final List<RawPost> posts = new ArrayList<>();

    /** An upload that has been sent in part. */
    private static final class Stalled {
        final Client client;
        final byte[] frame;

        Stalled(Client client, int fileBytes) throws IOException {
            this.client = client;
            var request = createMatch(upload("army.ros", fileBytes)).setRequestId(ID);
            this.frame = client.wire.frame(client.wire.encode(request.build()));
            client.sendBytes(Arrays.copyOf(frame, SENT_BYTES));
        }

        void finish() {
            client.sendBytes(Arrays.copyOfRange(frame, SENT_BYTES, frame.length));
        }

        boolean isRefused() {
            return client.received.stream().anyMatch(ServerMessage::hasRefusal);
        }

        Refusal refusal() {
            return client.replyTo(ID, 0).getRefusal();
        }
    }

    @BeforeEach
    void trustTheProxy() {
        settings.proxies(new Proxies(List.of("127.0.0.1"), false));
    }

    @AfterEach
    void closePosts() throws IOException {
        for (RawPost post : posts) {
            post.close();
        }
    }

    private static ClientMessage.Builder roster() {
        return createMatch(upload("army.ros", ROSTER_BYTES));
    }

    private Client from(String address) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server().httpPort());
        Wire.upgrade(socket, "Host: localhost\r\nX-Forwarded-For: " + address + "\r\n");
        return keep(new Client(Wire.BINARY, socket));
    }

    private Client guestFrom(String address) throws IOException {
        Client client = from(address);
        client.welcome = client.ask(hello("", "")).getWelcome();
        return client;
    }

    private RawPost stalledPost(String token) throws IOException {
        RawPost post = new RawPost(server(), "/tournaments", token, ROSTER_BYTES);
        posts.add(post);
        return post.send(" ".repeat(SENT_BYTES).getBytes(UTF_8));
    }

    private List<RawPost> answeredPosts() throws IOException {
        List<RawPost> answered = new ArrayList<>();
        for (RawPost post : posts) {
            if (post.isAnswered()) {
                answered.add(post);
            }
        }
        return answered;
    }

    private void awaitMetric(String name, double value) {
        Client.until(() -> metric(name) == value);
    }

    @ParameterizedTest
    @EnumSource
    void onePlayersStalledUploadsLeaveRoomForOthers(Wire wire) throws Exception {
        Client hog = guest(wire);
        List<Stalled> stalled = new ArrayList<>();
        while (stalled.size() < 33) {
            stalled.add(new Stalled(again(hog), ROSTER_BYTES));
        }
        Client.until(() -> stalled.stream().anyMatch(Stalled::isRefused));
        assertThat(guest(wire).ask(roster()).hasMatch()).isTrue();
        Client.until(() -> stalled.stream().filter(Stalled::isRefused).count() == 33 - 4);
        awaitMetric("warptable_uploads", 4);
    }

    @Test
    void oneAddressesStalledUploadsLeaveRoomForOthers() throws Exception {
        List<Stalled> stalled = new ArrayList<>();
        while (stalled.size() < 33) {
            stalled.add(new Stalled(guestFrom("192.0.2.1"), ROSTER_BYTES));
        }
        Client.until(() -> stalled.stream().anyMatch(Stalled::isRefused));
        assertThat(guestFrom("192.0.2.2").ask(roster()).hasMatch()).isTrue();
        Client.until(() -> stalled.stream().filter(Stalled::isRefused).count() == 33 - 12);
    }

    @ParameterizedTest
    @EnumSource
    void anUploadWithNoRoomIsToldToRetryAndKeepsItsConnection(Wire wire) throws Exception {
        limit(Limit.UPLOADS, 1);
        List<Stalled> both = List.of(new Stalled(guest(wire), ROSTER_BYTES), new Stalled(guest(wire), ROSTER_BYTES));
        Client.until(() -> both.stream().anyMatch(Stalled::isRefused));
        Stalled refused = both.get(both.get(0).isRefused() ? 0 : 1);
        Stalled admitted = both.get(both.get(0).isRefused() ? 1 : 0);
        assertThat(refused.refusal().getCode()).isEqualTo(REFUSAL_CODE_UNAVAILABLE);
        assertThat(refused.refusal().getRetryAfterMillis()).isPositive();
        both.forEach(Stalled::finish);
        assertThat(admitted.client.replyTo(ID, 0).hasMatch()).isTrue();
        assertThat(refused.client.ask(roster().setRequestId(ID)).hasMatch()).isTrue();
    }

    @Test
    void aSmallHeapIsSharedOutInBytes() throws Exception {
        settings.heapBytes = 256 << 20;
        Client first = guestFrom("192.0.2.1");
        new Stalled(first, 7 << 20);
        awaitMetric("warptable_uploads", 1);
        Client firstAgain = from("192.0.2.1");
        firstAgain.send(hello(first.token(), ""));
        assertThat(new Stalled(firstAgain, 7 << 20).refusal().getMessage()).startsWith("You have");
        new Stalled(guestFrom("192.0.2.1"), 7 << 20);
        awaitMetric("warptable_uploads", 2);
        assertThat(new Stalled(guestFrom("192.0.2.1"), 7 << 20).refusal().getMessage())
                .startsWith("Your address");
        new Stalled(guestFrom("192.0.2.2"), 7 << 20);
        new Stalled(guestFrom("192.0.2.2"), 7 << 20);
        awaitMetric("warptable_uploads", 4);
        assertThat(new Stalled(guestFrom("192.0.2.3"), 7 << 20).refusal().getCode())
                .isEqualTo(REFUSAL_CODE_UNAVAILABLE);
        assertThat(guestFrom("192.0.2.3").ask(roster()).hasMatch()).isTrue();
    }

    @Test
    void halfSentMessagesOfStrangersHoldOnlyTheirAddressesShare() throws Exception {
        settings.heapBytes = 64 << 20;
        byte[] most = Arrays.copyOf(Wire.BINARY.frame(new byte[65_000]), 64_000);
        List<Client> strangers = new ArrayList<>();
        while (strangers.size() < 20) {
            strangers.add(from("192.0.2.1"));
            strangers.get(strangers.size() - 1).sendBytes(most);
        }
        Client.until(() ->
                strangers.stream().filter(client -> !client.received.isEmpty()).count() >= 12);
        assertThat(metric("warptable_inbound_bytes")).isLessThanOrEqualTo(512 << 10);
        assertThat(guestFrom("192.0.2.2")
                        .ask(createMatch(upload("army.ros", 60_000)))
                        .hasMatch())
                .isTrue();
        for (Client stranger : strangers) {
            stranger.close();
        }
        awaitMetric("warptable_inbound_bytes", 0);
    }

    @Test
    void aWrongTokenEarnsNoRoomOverHttp() throws Exception {
        limit(Limit.UPLOADS, 1);
        assertThat(stalledPost("a-guess").response()).startsWith("HTTP/1.1 401");
        assertThat(guest(Wire.TCP).ask(roster()).hasMatch()).isTrue();
    }

    @Test
    void aPlayersShareIsTheSameOverHttp() throws Exception {
        Client hog = guest(Wire.TCP);
        while (posts.size() < 5) {
            stalledPost(hog.token());
        }
        Client.until(() -> answeredPosts().size() == 1);
        assertThat(answeredPosts().get(0).response()).startsWith("HTTP/1.1 429").containsIgnoringCase("Retry-After: 1");
        assertThat(hog.refusalOf(roster())).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(guest(Wire.TCP).ask(roster()).hasMatch()).isTrue();
        closePosts();
        awaitMetric("warptable_inbound_bytes", 0);
    }

    @Test
    void aStalledOrTricklingUploadIsEnded() throws Exception {
        limit(Limit.UPLOAD_MILLIS, 300);
        RawPost post = stalledPost(guest(Wire.TCP).token());
        Stalled stalled = new Stalled(guest(Wire.JSON), ROSTER_BYTES);
        Stalled trickling = new Stalled(guest(Wire.TCP), ROSTER_BYTES);
        Client.until(() -> {
            trickling.client.sendBytes(new byte[1]);
            return trickling.isRefused();
        });
        assertThat(stalled.client.awaitEnd()).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(post.response()).startsWith("HTTP/1.1 408");
        awaitMetric("warptable_inbound_bytes", 0);
    }

    @Test
    void aSlowUploadOutlastsHeartbeatsAndHearsFromTheServerMeanwhile() throws Exception {
        limit(Limit.HELLO_MILLIS, 1000);
        limit(Limit.HEARTBEAT_MILLIS, 250);
        Client phone = guest(Wire.BINARY);
        RawPost post = stalledPost(phone.token());
        Stalled slow = new Stalled(phone, ROSTER_BYTES);
        Client silent = guest(Wire.TCP);
        int[] sent = {SENT_BYTES};
        Client.until(() -> {
            phone.sendBytes(Arrays.copyOfRange(slow.frame, sent[0], ++sent[0]));
            return silent.received.size() > 1 && phone.received.size() > 1;
        });
        phone.sendBytes(Arrays.copyOfRange(slow.frame, sent[0], slow.frame.length));
        assertThat(phone.received.get(1).hasPong()).isTrue();
        assertThat(phone.replyTo(ID, 0).hasMatch()).isTrue();
        post.send((" ".repeat(ROSTER_BYTES - SENT_BYTES - 2) + "{}").getBytes(UTF_8));
        assertThat(post.response()).contains("REFUSAL_CODE_FORBIDDEN");
    }

    @Test
    void everyOutcomeGivesItsMemoryBack() throws Exception {
        Client client = guest(Wire.JSON);
        for (int bytes : List.of(10_000, ROSTER_BYTES)) {
            client.ask(createMatch(upload("army.ros", bytes)));
            client.ask(Requests.inquire("x", "q".repeat(bytes)));
            client.sendBytes(Wire.JSON.frame(new byte[bytes]));
            for (String token : List.of(client.token(), "a-guess")) {
                try (RawPost post = new RawPost(server(), "/tournaments", token, bytes)) {
                    assertThat(post.send(new byte[bytes]).response()).startsWith("HTTP/1.1 40");
                }
            }
        }
        assertThat(client.ask(ping()).hasPong()).isTrue();
        awaitMetric("warptable_inbound_bytes", 0);
    }
}
