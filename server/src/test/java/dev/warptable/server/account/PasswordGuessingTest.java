package dev.warptable.server.account;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAUTHENTICATED;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.signIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Strangers guess at the administrator's password, from addresses that a trusted proxy names. */
class PasswordGuessingTest extends ServerFixture {
    private static final int OWNERS = 200;

    private Client owner;

    @BeforeEach
    void makeTheAdministrator() throws IOException {
        settings.proxies(new Proxies(List.of("127.0.0.0/8"), true));
        owner = from(OWNERS);
        owner.ask(signIn(server().administratorLink(true).orElseThrow(), "root", PASSWORD));
    }

    private Client from(int address) throws IOException {
        Client client = connect(Wire.TCP);
        client.sendBytes(
                ("PROXY TCP4 192.0.2." + address + " 127.0.0.1 1000 7421\r\n").getBytes(StandardCharsets.UTF_8));
        return client;
    }

    /** Returns how many of them the server looked at. */
    private long guess(int address, int times, String deviceKey) throws IOException {
        Client stranger = from(address);
        return Stream.generate(() -> stranger.refusalOf(withKey("a wrong guess", deviceKey)))
                .limit(times)
                .filter(REFUSAL_CODE_UNAUTHENTICATED::equals)
                .count();
    }

    private static ClientMessage.Builder withKey(String password, String deviceKey) {
        ClientMessage.Builder hello = signIn("", "root", password);
        hello.getHelloBuilder().setDeviceKey(deviceKey);
        return hello;
    }

    private static String keyOf(Client client) {
        return client.ask(Requests.account(none -> none)).getAccount().getDeviceKey();
    }

    private Client signedIn(int address, String deviceKey) throws IOException {
        Client client = from(address);
        ServerMessage reply = client.ask(withKey(PASSWORD, deviceKey));
        assertThat(reply.hasWelcome()).as("%s", reply).isTrue();
        return client;
    }

    @Test
    void aStrangerWithSeveralAddressesDoesNotBarTheOwnerOnANewDevice() throws Exception {
        for (int address = 1; address <= 3; address++) {
            guess(address, 25, "");
        }
        signedIn(OWNERS, "");
    }

    @Test
    void noNumberOfStrangersBarsAKnownDeviceEvenAtItsOwnAddress() throws Exception {
        String key = keyOf(owner);
        for (int address = 1; address <= 10; address++) {
            guess(address, 6, "");
        }
        guess(OWNERS, 130, "");
        signedIn(OWNERS, key);
        assertThat(owner.ask(Requests.changePassword(PASSWORD, "a new password"))
                        .hasAccount())
                .isTrue();
    }

    @Test
    void neitherMoreAddressesNorAForgedKeyBuyMoreGuesses() throws Exception {
        String forged = keyOf(owner).replaceFirst("\\..*", "." + "0".repeat(64));
        long lookedAt = 0;
        for (int address = 1; address <= 30; address++) {
            lookedAt += guess(address, 10, forged);
        }
        // Two allowances of 20, and room for what they regain meanwhile.
        assertThat(lookedAt).isBetween(40L, 55L);
    }

    @Test
    void aStolenKeyHasOnlyItsOwnGuessesAndEndsWithThePassword() throws Exception {
        String own = keyOf(owner);
        String stolen = keyOf(signedIn(1, ""));
        assertThat(guess(1, 60, stolen)).isBetween(20L, 27L);
        signedIn(OWNERS, own);
        assertThat(owner.ask(Requests.changePassword(PASSWORD, "a new password"))
                        .getAccount()
                        .getDeviceKey())
                .isNotEmpty()
                .isNotEqualTo(own);
        guess(2, 25, "");
        assertThat(guess(2, 20, own)).as("an old key is a stranger's").isLessThan(8);
    }
}
