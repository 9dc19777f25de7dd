package dev.warptable.server.account;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_FORBIDDEN;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_ILLEGAL;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_NOT_FOUND;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_TAKEN;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAUTHENTICATED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAVAILABLE;
import static dev.warptable.proto.Role.ROLE_ADMINISTRATOR;
import static dev.warptable.proto.Role.ROLE_JUDGE;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.describe;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.ping;
import static dev.warptable.server.support.Requests.signIn;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.warptable.proto.AccountInfo;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TokenInfo;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class AccountsTest extends ServerFixture {
    private RefusalCode refusalOfHello(ClientMessage.Builder hello) throws IOException {
        return connect(Wire.TCP).refusalOf(hello);
    }

    @Test
    void aGuestTakesItsNextSeatUnderANewName() throws Exception {
        Client guest = guest(Wire.TCP);
        assertThat(guest.refusalOf(Requests.account(kind -> kind.setRename(" "))))
                .isEqualTo(REFUSAL_CODE_MALFORMED);
        guest.ask(Requests.account(kind -> kind.setRename(" Ada ")));
        assertThat(guest.ask(Requests.createMatch()).getMatch().getSeats(0).getPlayerName())
                .isEqualTo("Ada");
    }

    @Test
    void aGuestBecomesAnAccountAndKeepsItsSeats() throws Exception {
        Game game = begin();
        var register = Requests.register(" Ada ", "caf\u00e9 " + "au lait ".repeat(20));
        assertThat(game.seat(0).ask(register).getAccount().getUsername()).isEqualTo("ada");
        assertThat(game.seat(0).ask(register).hasAccount()).as("a retry").isTrue();
        assertThat(game.seat(1).refusalOf(Requests.register("ADA", PASSWORD))).isEqualTo(REFUSAL_CODE_TAKEN);
        assertThat(game.seat(1).refusalOf(Requests.register("\u0430da", PASSWORD)))
                .isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(game.seat(1).refusalOf(Requests.register("bo", "short"))).isEqualTo(REFUSAL_CODE_MALFORMED);
        crash();
        Client back = greet(Wire.JSON, signIn("", "ADA", "cafe\u0301 " + "au lait ".repeat(20)));
        assertThat(back.match(watch(game.id(), 0)).hasYourSeat()).isTrue();
        assertThat(refusalOfHello(signIn("", "ada", "caf\u00e9 " + "au lait ".repeat(19))))
                .as("the end of a long password counts")
                .isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(connect(Wire.TCP).ask(signIn("", "nobody", PASSWORD)).getRefusal())
                .isEqualTo(connect(Wire.TCP).ask(signIn("", "ada", PASSWORD)).getRefusal());
    }

    @Test
    void revokingAnApiTokenClosesItsConnectionAndNoOther() throws Exception {
        Client owner = registered("ada");
        var create = Requests.createToken();
        String lost = owner.ask(create).getAccount().getSecret();
        AccountInfo made = owner.ask(create).getAccount();
        assertThat(made.getTokensList()).extracting(TokenInfo::getApi).containsExactly(false, true);
        assertThat(refusalOfHello(hello(lost, ""))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        Client bot = greet(Wire.BINARY, made.getSecret());
        assertThat(bot.welcome.getPlayerId()).isEqualTo(owner.welcome.getPlayerId());
        registered("eve").ask(Requests.revokeToken(made.getTokens(1).getTokenId()));
        assertThat(bot.ask(ping()).hasPong()).as("a stranger cannot revoke it").isTrue();
        owner.ask(Requests.revokeToken(made.getTokens(1).getTokenId()));
        assertThat(bot.awaitEnd()).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(refusalOfHello(hello(made.getSecret(), ""))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(owner.ask(ping()).hasPong()).isTrue();
    }

    @Test
    void changingThePasswordSignsOutOtherSessions() throws Exception {
        Client here = registered("ada");
        Client there = greet(Wire.TCP, signIn("", "ada", PASSWORD));
        assertThat(here.refusalOf(Requests.changePassword("a wrong guess", "a new password")))
                .isEqualTo(REFUSAL_CODE_FORBIDDEN);
        var change = Requests.changePassword(PASSWORD, "a new password");
        here.ask(change);
        assertThat(here.ask(change).hasAccount()).as("a retry").isTrue();
        assertThat(there.awaitEnd()).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(refusalOfHello(signIn("", "ada", PASSWORD))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        greet(Wire.TCP, signIn("", "ada", "a new password"));
    }

    @Test
    void theAdministratorLinkWorksOnceAndIsOfferedOnlyUntilThen() throws Exception {
        String replaced = server().administratorLink(false).orElseThrow();
        String code = server().administratorLink(postgres != null).orElseThrow();
        assertThat(refusalOfHello(signIn(replaced, "root", PASSWORD))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(refusalOfHello(hello(code, ""))).as("a link is no token").isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(refusalOfHello(signIn(guest(Wire.TCP).token(), "root", PASSWORD)))
                .as("nor a token a link")
                .isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(refusalOfHello(signIn(code, "root", "short"))).isEqualTo(REFUSAL_CODE_MALFORMED);
        Client root = greet(Wire.TCP, signIn(code, "root", PASSWORD));
        assertThat(root.welcome.getRolesList()).containsExactly(ROLE_ADMINISTRATOR);
        assertThat(refusalOfHello(signIn(code, "second", PASSWORD))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(server().administratorLink(false)).isEmpty();
        assertThat(root.refusalOf(Requests.setRoles("root"))).isEqualTo(REFUSAL_CODE_ILLEGAL);
    }

    private static ClientMessage.Builder registerByLink(String link, String username, String password) {
        ClientMessage.Builder register = Requests.register(username, password);
        register.getAccountBuilder().getRegisterBuilder().setLink(link);
        return register;
    }

    @Test
    void aGuestWithTheLinkBecomesTheAdministratorAndKeepsItsSeats() throws Exception {
        Game game = begin();
        Client guest = game.seat(0);
        registered("taken");
        String code = server().administratorLink(false).orElseThrow();
        assertThat(guest.refusalOf(registerByLink("no such link", "root", PASSWORD)))
                .isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(guest.refusalOf(registerByLink(code, "taken", PASSWORD))).isEqualTo(REFUSAL_CODE_TAKEN);
        var register = registerByLink(code, "root", PASSWORD);
        assertThat(guest.ask(register).getAccount().getRolesList()).containsExactly(ROLE_ADMINISTRATOR);
        assertThat(guest.ask(register).getAccount().getRolesList())
                .as("a retry")
                .containsExactly(ROLE_ADMINISTRATOR);
        assertThat(game.seat(1).refusalOf(registerByLink(code, "second", PASSWORD)))
                .isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(again(guest).match(watch(game.id(), 0)).hasYourSeat()).isTrue();
    }

    @Test
    void anAccountTakesTheRoleWithItsPasswordAndAnAdministratorLinkButNoOtherLink() throws Exception {
        Client ada = registered("ada");
        String reset = administrator("root")
                .ask(Requests.issueReset("ada"))
                .getAccount()
                .getSecret();
        String code = server().administratorLink(true).orElseThrow();
        assertThat(ada.refusalOf(registerByLink(reset, "ada", PASSWORD))).isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(ada.refusalOf(registerByLink(code, "ada", "a wrong guess"))).isEqualTo(REFUSAL_CODE_FORBIDDEN);
        assertThat(ada.ask(registerByLink(code, "ada", PASSWORD)).getAccount().getRolesList())
                .containsExactly(ROLE_ADMINISTRATOR);
    }

    @Test
    void aWrongOldPasswordIsRefusedEvenIfTheNewOneIsThePresentOne() throws Exception {
        Client here = registered("ada");
        var change = Requests.changePassword(PASSWORD, "a new password");
        here.ask(change);
        Client there = greet(Wire.TCP, signIn("", "ada", "a new password"));
        assertThat(here.refusalOf(Requests.changePassword("a wrong guess", "a new password")))
                .isEqualTo(REFUSAL_CODE_FORBIDDEN);
        assertThat(there.refusalOf(change)).as("another session's request").isEqualTo(REFUSAL_CODE_FORBIDDEN);
        crash();
        assertThat(again(here).ask(change).hasAccount()).as("a retry").isTrue();
        again(there);
    }

    @Test
    void anEasyPasswordIsRefusedWhereverOneIsSet() throws Exception {
        Client guest = guest(Wire.TCP);
        for (String easy : List.of(
                "password",
                "P@ssw0rd1",
                "12345678",
                "qwertyuiop",
                "aaaaaaaaaaaa",
                "Warptable2027!",
                "warp table",
                "Kit Marlowe 99",
                "\uff50assword")) {
            assertThat(guest.refusalOf(Requests.register("kit.marlowe", easy)))
                    .as(easy)
                    .isEqualTo(REFUSAL_CODE_MALFORMED);
        }
        Client ada = registered("lovelace");
        assertThat(ada.refusalOf(Requests.changePassword(PASSWORD, "lovelace!")))
                .isEqualTo(REFUSAL_CODE_MALFORMED);
        String code = server().administratorLink(true).orElseThrow();
        assertThat(refusalOfHello(signIn(code, "root", "password"))).isEqualTo(REFUSAL_CODE_MALFORMED);
        String reset = administrator("root")
                .ask(Requests.issueReset("lovelace"))
                .getAccount()
                .getSecret();
        assertThat(refusalOfHello(signIn(reset, "", "Lovelace1815"))).isEqualTo(REFUSAL_CODE_MALFORMED);
        greet(Wire.TCP, signIn(reset, "", "lovelace weaves numbers"));
    }

    @Test
    void anEasyPasswordThatIsAlreadyStoredStillSignsIn() throws Exception {
        registered("ada");
        sql("UPDATE player SET password_hash = '" + BCrypt.withDefaults().hashToString(4, "password".toCharArray())
                + "'");
        greet(Wire.TCP, signIn("", "ada", "password"));
    }

    @Test
    void aNameMustShowAndMayNotPassForADeletedPlayers() throws Exception {
        Client guest = guest(Wire.TCP);
        for (String name : List.of(
                "\u200b",
                "\u3164\u3164",
                "\u2800",
                "\u00a0",
                "\u0301",
                "\ufe0f\u200d",
                "Deleted player",
                "deleted  PLAYER.",
                "De1eted pIayer",
                "D\u0435l\u0435t\u0435d \u0440l\u0430\u0443\u0435r",
                "Dele\u200bted\u3164player",
                "\uff24\u00e9leted player")) {
            assertThat(guest.refusalOf(Requests.account(kind -> kind.setRename(name))))
                    .as(name)
                    .isEqualTo(REFUSAL_CODE_MALFORMED);
            assertThat(refusalOfHello(hello("", name))).as(name).isEqualTo(REFUSAL_CODE_MALFORMED);
        }
        assertThat(guest.refusalOf(Requests.register("deleted.player", PASSWORD)))
                .isEqualTo(REFUSAL_CODE_MALFORMED);
        for (String name : List.of(
                "Александр Блок",
                "李",
                "محمد",
                "अर्जुन",
                "👩\u200d🚀",
                "\ud83e\udee0",
                "❤\ufe0f",
                "?",
                "Deleted scenes",
                "Devoted player")) {
            assertThat(guest.ask(Requests.account(kind -> kind.setRename(name)))
                            .getAccount()
                            .getName())
                    .isEqualTo(name);
        }
    }

    @Test
    void aLinkExpires() throws Exception {
        String code = server().administratorLink(false).orElseThrow();
        sql("UPDATE token SET created_millis = created_millis - 86400001");
        assertThat(refusalOfHello(signIn(code, "root", PASSWORD))).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
    }

    @Test
    void aResetLinkSetsThePasswordOnceAndRevokesEveryToken() throws Exception {
        Client thief = registered("ada");
        String api = thief.ask(Requests.createToken()).getAccount().getSecret();
        String code = administrator("root")
                .ask(Requests.issueReset("ada"))
                .getAccount()
                .getSecret();
        assertThat(greet(Wire.TCP, signIn(code, "", "a new password")).welcome.getUsername())
                .isEqualTo("ada");
        assertThat(thief.awaitEnd()).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
        assertThat(Stream.of(hello(api, ""), signIn(code, "", "another password"), signIn("", "ada", PASSWORD)))
                .allSatisfy(hello -> assertThat(refusalOfHello(hello)).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED));
    }

    @Test
    void aRoleComesAndGoesOnAConnectionThatIsAlreadyOpen() throws Exception {
        Client root = administrator("root");
        Client judge = registered("judy");
        String id = guest(Wire.TCP)
                .match(createMatch(Terms.newBuilder().setByInvitation(true)))
                .getMatchId();
        root.ask(Requests.setRoles("judy", ROLE_JUDGE));
        assertThat(judge.match(describe(id)).getInvitation()).isEmpty();
        root.ask(Requests.setRoles("judy"));
        assertThat(judge.refusalOf(describe(id))).isEqualTo(REFUSAL_CODE_NOT_FOUND);
    }

    @Test
    void anAccountHasOnlySoManyTokensAndItsOldestSessionMakesRoom() throws Exception {
        limit(Limit.TOKENS_PER_PLAYER, 1);
        Client first = registered("ada");
        first.ask(Requests.createToken());
        assertThat(first.refusalOf(Requests.createToken())).isEqualTo(REFUSAL_CODE_LIMIT);
        greet(Wire.TCP, signIn("", "ada", PASSWORD));
        assertThat(first.awaitEnd()).isEqualTo(REFUSAL_CODE_UNAUTHENTICATED);
    }

    @Test
    void noPasswordTokenOrLinkIsStoredOrLogged() throws Exception {
        var root = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("dev.warptable");
        var log = new ch.qos.logback.core.read.ListAppender<ch.qos.logback.classic.spi.ILoggingEvent>();
        log.start();
        root.addAppender(log);
        root.setAdditive(false);
        root.setLevel(ch.qos.logback.classic.Level.TRACE);
        List<String> secrets;
        try {
            Client admin = administrator("rootuser");
            secrets = List.of(
                    PASSWORD,
                    admin.token(),
                    admin.ask(Requests.createToken()).getAccount().getSecret(),
                    admin.ask(Requests.issueReset("rootuser")).getAccount().getSecret());
            breakInsertsInto("token");
            Client late = connect(Wire.TCP);
            late.send(signIn("", "rootuser", PASSWORD));
            Client.until(() -> !late.received.isEmpty());
            assertThat(late.received.get(0).getRefusal().getCode()).isEqualTo(REFUSAL_CODE_UNAVAILABLE);
            stop();
        } finally {
            root.setLevel(null);
            root.setAdditive(true);
            root.detachAppender(log);
        }
        assertThat(log.list.stream()
                        .map(event -> event.getFormattedMessage()
                                + (event.getThrowableProxy() == null
                                        ? ""
                                        : event.getThrowableProxy().getMessage()))
                        .collect(Collectors.joining()))
                .contains("disk full")
                .doesNotContain(secrets);
        assertThat(Files.readString(
                        postgres == null ? data.resolve(DataFolder.DATABASE_FILE) : backUp(),
                        StandardCharsets.ISO_8859_1))
                .contains("rootuser", "$2b$")
                .doesNotContain(secrets);
    }
}
