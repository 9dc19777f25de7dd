package dev.warptable.server.limits;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAUTHENTICATED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNSPECIFIED;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.ping;
import static dev.warptable.server.support.Requests.signIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ServerMessage;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The limits by rate and by address. Every client here is on loopback, which gets no exemption. */
class RatesTest extends ServerFixture {
    private static void assertSaysWhenToRetry(ServerMessage reply, int longestMillis) {
        assertThat(reply.getRefusal().getCode()).as("%s", reply).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(reply.getRefusal().getRetryAfterMillis()).isBetween(1, longestMillis + 1);
    }

    private static ServerMessage firstRefusal(Client client) {
        return Stream.generate(() -> client.ask(ping()))
                .limit(5000)
                .filter(ServerMessage::hasRefusal)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aPlayersConnectionsShareOneRateThatDelaysNobodyElseAndRefills() throws Exception {
        limit(Limit.REQUESTS_PER_PLAYER, 1);
        Client flooder = guest(Wire.TCP);
        Client twin = again(flooder);
        Client neighbour = guest(Wire.TCP);
        assertSaysWhenToRetry(firstRefusal(flooder), 1000);
        assertSaysWhenToRetry(twin.ask(ping()), 1000);
        assertThat(neighbour.ask(ping()).hasPong()).isTrue();
        Client.until(() -> flooder.ask(ping()).hasPong());
    }

    @Test
    void anAddressHasOneRateOverSocketsAndHttp() throws Exception {
        limit(Limit.REQUESTS_PER_ADDRESS, 2);
        assertSaysWhenToRetry(firstRefusal(connect(Wire.TCP)), 500);
        Client.until(() -> get("/healthz").headers().firstValue("Retry-After").isPresent());
    }

    @Test
    void hellosGuestsAndMatchesAreCountedByAddress() throws Exception {
        limit(Limit.GUESTS_PER_ADDRESS, 1);
        limit(Limit.HELLOS_PER_ADDRESS, 3);
        limit(Limit.MATCHES_PER_ADDRESS, 1);
        Client first = guest(Wire.TCP);
        assertSaysWhenToRetry(connect(Wire.JSON).ask(hello("", "")), 3_600_000);
        Client second = again(first);
        assertSaysWhenToRetry(connect(Wire.JSON).ask(hello(first.token(), "")), 20_000);
        first.match(createMatch());
        assertSaysWhenToRetry(second.ask(createMatch()), 3_600_000);
    }

    @Test
    void guessesAtAPasswordAreLimitedForTheAccountAndForTheAddress() throws Exception {
        limit(Limit.PASSWORDS_PER_ACCOUNT, 1);
        limit(Limit.PASSWORDS_PER_ADDRESS, 3);
        Client guesser = connect(Wire.TCP);
        assertThat(guesser.refusalOf(signIn("", "ada", "guess one"))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertSaysWhenToRetry(guesser.ask(signIn("", "ADA", "guess two")), 60_000);
        assertThat(guesser.refusalOf(signIn("", "bo", "guess one"))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertSaysWhenToRetry(guesser.ask(signIn("", "cy", "guess one")), 20_000);
    }

    @Test
    void theServerKeepsOnlySoManyPlayers() throws Exception {
        limit(Limit.PLAYERS, 1);
        Client only = guest(Wire.TCP);
        crash();
        assertThat(connect(Wire.TCP).refusalOf(hello("", ""))).isEqualTo(REFUSAL_CODE_LIMIT);
        again(only);
    }

    private ServerMessage helloThrough(Wire wire, String forwarding) throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), wire == Wire.TCP ? server().tcpPort() : server().httpPort());
        if (wire == Wire.TCP) {
            socket.getOutputStream().write(forwarding.getBytes(StandardCharsets.UTF_8));
        } else {
            Wire.upgrade(socket, "Host: localhost\r\nX-Forwarded-For: " + forwarding + "\r\n");
        }
        return keep(new Client(wire, socket)).ask(hello("", ""));
    }

    @Test
    void connectionsAreCountedByAddressAndAStrangerCannotClaimAnother() throws Exception {
        limit(Limit.CONNECTIONS_PER_ADDRESS, 1);
        Client first = guest(Wire.TCP);
        assertSaysWhenToRetry(helloThrough(Wire.JSON, "192.0.2.1"), 1000);
        first.close();
        Client.until(() -> {
            try (Client next = connect(Wire.TCP)) {
                next.send(hello("", ""));
                Client.until(() -> !next.received.isEmpty());
                return next.received.get(0).hasWelcome();
            }
        });
    }

    @Test
    void aTrustedProxyIsBelievedForItsOwnHopOnlyAndAnIpv6NetworkCountsAsOne() throws Exception {
        limit(Limit.CONNECTIONS_PER_ADDRESS, 1);
        settings.proxies(new Proxies(List.of("127.0.0.0/8", "2001:db8:f::1"), true));
        assertThat(helloThrough(Wire.JSON, "192.0.2.1").hasWelcome()).isTrue();
        assertThat(helloThrough(Wire.JSON, "192.0.2.2, 127.0.0.2").hasWelcome()).isTrue();
        assertSaysWhenToRetry(helloThrough(Wire.JSON, "192.0.2.3, 192.0.2.1"), 1000);
        assertSaysWhenToRetry(helloThrough(Wire.TCP, "PROXY TCP4 192.0.2.2 127.0.0.1 1000 7421\r\n"), 1000);
        assertThat(helloThrough(Wire.TCP, "PROXY TCP6 2001:db8::1 ::1 1000 7421\r\n")
                        .hasWelcome())
                .isTrue();
        assertSaysWhenToRetry(helloThrough(Wire.JSON, "2001:db8::2"), 1000);
        Client headless = connect(Wire.TCP);
        headless.sendBytes("this is no proxy header\r\n".getBytes(StandardCharsets.UTF_8));
        assertThat(headless.awaitEnd()).isEqualTo(REFUSAL_CODE_UNSPECIFIED);
    }
}
