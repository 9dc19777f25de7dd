package dev.warptable.server.chat;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warptable.proto.ChatLine;
import dev.warptable.proto.ChatRequest;
import dev.warptable.proto.ChatUpdate;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.DeleteAccount;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Speaker;
import dev.warptable.proto.Terms;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

public class ChatTest extends ServerFixture {
    public static ClientMessage.Builder listen(String match, boolean on) {
        return chat(ChatRequest.newBuilder().setMatchId(match).setListen(on));
    }

    public static ClientMessage.Builder say(String match, String text) {
        return chat(ChatRequest.newBuilder().setMatchId(match).setSay(text));
    }

    private static ClientMessage.Builder mute(Client whom) {
        return chat(ChatRequest.newBuilder().setMute(whom.welcome.getPlayerId()));
    }

    private static ClientMessage.Builder chat(ChatRequest.Builder request) {
        return ClientMessage.newBuilder().setChat(request);
    }

    private static List<ChatUpdate> updates(Client client) {
        return client.received.stream()
                .filter(ServerMessage::hasChat)
                .map(ServerMessage::getChat)
                .toList();
    }

    private static List<ChatLine> lines(Client client) {
        List<ChatLine> lines = new ArrayList<>();
        for (ChatUpdate update : updates(client)) {
            if (update.getSnapshot()) {
                lines.clear();
            }
            lines.addAll(update.getLinesList());
        }
        return lines;
    }

    /** Returns the snapshot that the request brings. */
    private static ChatUpdate snapshotAfter(Client client, ClientMessage.Builder request) {
        int before = updates(client).size();
        assertThat(client.ask(request).hasDone()).isTrue();
        Client.until(() -> updates(client).stream().skip(before).anyMatch(ChatUpdate::getSnapshot));
        return updates(client).stream()
                .skip(before)
                .filter(ChatUpdate::getSnapshot)
                .findFirst()
                .orElseThrow();
    }

    private static Client listening(Client client, String match) {
        snapshotAfter(client, listen(match, true));
        return client;
    }

    private static void assertHears(Client client, String... texts) {
        Client.until(() -> lines(client).size() >= texts.length);
        assertThat(lines(client)).extracting(ChatLine::getText).containsExactlyInAnyOrder(texts);
    }

    @Test
    void theSeatsHearNothingOfTheSpectatorsUntilTheMatchIsOver() throws Exception {
        Game game = begin();
        Client north = listening(game.seat(0), game.id());
        Client fan = listening(guest(Wire.JSON), game.id());
        fan.ask(say(game.id(), "Stake it all"));
        game.seat(1).ask(say(game.id(), "  Good luck <b>"));
        assertHears(fan, "Stake it all", "Good luck <b>");
        assertHears(north, "Good luck <b>");
        assertThat(lines(north).get(0).getSeat()).isEqualTo(1);
        assertThat(lines(north).get(0).getNumber())
                .as("no gap tells of the gallery")
                .isEqualTo(1);
        assertThat(updates(north)).hasSize(2);
        assertHears(listening(north, game.id()), "Good luck <b>");

        north.ask(play(game.id(), CONCEDE));
        game.seat(1).ask(play(game.id(), CONCEDE));
        north.ask(say(game.id(), "Good game"));
        assertHears(north, "Stake it all", "Good luck <b>", "Good game");
    }

    @Test
    void aSpectatorWhoTakesASeatStopsHearingTheGallery() throws Exception {
        Client host = guest(Wire.TCP);
        String id = host.match(createMatch()).getMatchId();
        Client late = listening(guest(Wire.TCP), id);
        late.match(Requests.join(id));
        guest(Wire.TCP).ask(say(id, "Psst"));
        host.ask(say(id, "Welcome"));
        assertHears(late, "Welcome");
    }

    @Test
    void spectatorsHearTheTableAsLateAsTheySeeThePlay() throws Exception {
        Game game = begin(createMatch(Terms.newBuilder().setSpectatorDelaySeconds(1)));
        Client fan = listening(guest(Wire.TCP), game.id());
        game.seat(0).ask(say(game.id(), "I rolled a six"));
        assertHears(fan, "I rolled a six");
        assertThat(System.currentTimeMillis() - lines(fan).get(0).getAtMillis()).isGreaterThanOrEqualTo(1000);
    }

    @Test
    void listeningAfreshGetsRoundNoDelayAndAJudgeHasNone() throws Exception {
        Game game = begin(createMatch(Terms.newBuilder().setSpectatorDelaySeconds(3600)));
        Client judge = administrator("root");
        game.seat(0).ask(say(game.id(), "I rolled a six"));
        judge.ask(say(game.id(), "So you did"));
        Client fan = guest(Wire.TCP);
        fan.ask(say(game.id(), "Anyone there?"));
        assertHears(listening(fan, game.id()), "Anyone there?");
        assertHears(listening(judge, game.id()), "I rolled a six", "So you did", "Anyone there?");
    }

    @Test
    void theNewestLinesSurviveACrashAndARetryIsSaidOnce() throws Exception {
        limit(Limit.CHAT_LINES, 2);
        Game game = begin();
        var last = say(game.id(), "Three");
        List.of(say(game.id(), "One"), say(game.id(), "Two"), last).forEach(game.seat(0)::ask);
        Client fan = guest(Wire.TCP);
        List.of("a", "b", "c").forEach(text -> fan.ask(say(game.id(), text)));
        crash();
        Client north = again(game.seat(0));
        assertThat(north.ask(last).hasDone()).isTrue();
        assertThat(lines(listening(north, game.id())))
                .extracting(ChatLine::getText)
                .containsExactly("Two", "Three");
    }

    @Test
    void aMuteHidesAPlayerOnEveryConnectionUntilItIsLiftedButNeverAJudge() throws Exception {
        limit(Limit.MUTES_PER_PLAYER, 2);
        Game game = begin();
        Client judge = administrator("root");
        Client north = listening(game.seat(0), game.id());
        Client tablet = again(north);
        game.seat(1).ask(say(game.id(), "Boo"));
        assertThat(snapshotAfter(north, mute(game.seat(1))).getMutedList())
                .extracting(Speaker::getPlayerId)
                .containsExactly(game.seat(1).welcome.getPlayerId());
        tablet.ask(mute(judge));
        assertThat(tablet.refusalOf(mute(game.seat(2)))).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(tablet.refusalOf(mute(north))).isEqualTo(REFUSAL_CODE_MALFORMED);
        game.seat(1).ask(say(game.id(), "Hiss"));
        judge.ask(say(game.id(), "Order"));
        assertHears(north, "Order");
        tablet.ask(chat(ChatRequest.newBuilder().setUnmute(game.seat(1).welcome.getPlayerId())));
        assertHears(north, "Boo", "Hiss", "Order");
    }

    @Test
    void aJudgesLinesAreOfficialOnlyUntilTheyTakeASeat() throws Exception {
        Client host = guest(Wire.TCP);
        String id = host.match(createMatch()).getMatchId();
        Client judge = administrator("root");
        judge.ask(say(id, "Order"));
        judge.match(Requests.join(id));
        judge.ask(say(id, "You should concede"));
        assertThat(lines(listening(host, id)))
                .extracting(ChatLine::getText, ChatLine::getOfficial)
                .containsExactly(tuple("Order", true), tuple("You should concede", false));
    }

    @Test
    void aDeletedPlayersLinesGoAndNobodyMissesTheNext() throws Exception {
        Game game = begin();
        Client stays = listening(guest(Wire.TCP), game.id());
        Client leaves = guest(Wire.TCP);
        leaves.ask(say(game.id(), "Forget me"));
        assertHears(stays, "Forget me");
        leaves.send(Requests.account(kind -> kind.setDeleteAccount(DeleteAccount.getDefaultInstance())));
        leaves.awaitEnd();
        stays.ask(say(game.id(), "Who?"));
        assertHears(stays, "Forget me", "Who?");
        assertHears(listening(stays, game.id()), "Who?");
    }

    @Test
    @EnabledIfSystemProperty(named = "store", matches = "postgres")
    void aLineReachesAListenerOnAnotherServer() throws Exception {
        Game game = begin();
        try (WarptableServer other = WarptableServer.start(settings);
                Client far = new Client(Wire.TCP, Wire.TCP.connect(other))) {
            far.ask(Requests.hello(game.seat(1).token(), ""));
            listening(far, game.id());
            game.seat(0).ask(say(game.id(), "Can you hear me?"));
            assertHears(far, "Can you hear me?");
        }
    }

    @Test
    void oneWhoStopsListeningHearsNoMore() throws Exception {
        Game game = begin();
        Client north = listening(game.seat(0), game.id());
        Client east = listening(game.seat(1), game.id());
        north.ask(listen(game.id(), false));
        east.ask(say(game.id(), "Hello?"));
        assertHears(east, "Hello?");
        north.ask(listen(game.id(), false));
        assertThat(lines(north)).isEmpty();
    }

    @Test
    void aLineMustBeShortPrintableAndNotOneOfAFlood() throws Exception {
        limit(Limit.CHAT_PER_PLAYER, 5);
        Client host = guest(Wire.JSON);
        String id = host.match(createMatch()).getMatchId();
        assertThat(host.ask(say(id, "🎲".repeat(500))).hasDone()).isTrue();
        assertThat(host.refusalOf(say(id, "x".repeat(501)))).isEqualTo(REFUSAL_CODE_LIMIT);
        for (String text : List.of(" ", "two\nlines", "\033[2J")) {
            assertThat(host.refusalOf(say(id, text))).isEqualTo(REFUSAL_CODE_MALFORMED);
        }
        assertThat(host.ask(say(id, "Again")).getRefusal().getRetryAfterMillis())
                .isPositive();
    }
}
