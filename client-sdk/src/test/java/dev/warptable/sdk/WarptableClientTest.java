package dev.warptable.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Document;
import dev.warptable.proto.Done;
import dev.warptable.proto.Event;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.Option;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Step;
import dev.warptable.proto.Update;
import dev.warptable.sdk.MatchMirror.Fit;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WarptableClientTest {
    private static final int SLOW_HEARTBEAT = 600;

    private final List<Integer> applied = new CopyOnWriteArrayList<>();
    private final List<Fit> disorders = new CopyOnWriteArrayList<>();
    private ScriptedServer server;
    private WarptableClient client;

    @BeforeEach
    void listen() throws IOException {
        server = new ScriptedServer();
    }

    @AfterEach
    void stop() throws IOException {
        if (client != null) {
            client.close();
        }
        server.close();
    }

    private void connect(ClientSettings settings, int heartbeat) throws IOException {
        var connecting = WarptableClient.connect(settings);
        server.welcome(heartbeat);
        client = connecting.join();
    }

    private RemoteMatch sit() throws IOException {
        if (client == null) {
            connect(ClientSettings.of(server.url()), SLOW_HEARTBEAT);
        }
        var joining = client.join("m", Document.getDefaultInstance(), new MatchListener() {
            @Override
            public void onUpdate(RemoteMatch match, Update update) {
                applied.add(update.getSequence());
            }

            @Override
            public void onDisorder(RemoteMatch match, Update update, Fit fit) {
                disorders.add(fit);
            }
        });
        for (var kind : List.of(ClientMessage.KindCase.DESCRIBE, ClientMessage.KindCase.JOIN)) {
            ClientMessage request = server.read();
            assertThat(request.getKindCase()).isEqualTo(kind);
            server.reply(request, info());
        }
        server.send(update(1));
        await().until(() -> applied.contains(1));
        return joining.join();
    }

    private static ServerMessage.Builder info() {
        return ServerMessage.newBuilder()
                .setMatch(MatchInfo.newBuilder().setMatchId("m").setYourSeat(0));
    }

    private static ServerMessage.Builder update(int sequence) {
        return ServerMessage.newBuilder()
                .setUpdate(Update.newBuilder()
                        .setMatchId("m")
                        .setSequence(sequence)
                        .setStep(Step.newBuilder()
                                .addEvents(Event.getDefaultInstance())
                                .setDecision(Decision.newBuilder()
                                        .setId(sequence)
                                        .addOptions(Option.newBuilder().setId("pass"))
                                        .addOptions(Option.newBuilder().setId("leap")))));
    }

    private static ServerMessage.Builder refusal(RefusalCode code) {
        return ServerMessage.newBuilder()
                .setRefusal(Refusal.newBuilder().setCode(code).setMessage("No."));
    }

    private static void assertRefused(CompletableFuture<?> future, RefusalCode code) {
        assertThatThrownBy(future::join)
                .cause()
                .isInstanceOfSatisfying(
                        RefusedException.class, e -> assertThat(e.code()).isEqualTo(code));
    }

    @Test
    void afterADropItComesBackAsTheSamePlayerResumesAndRetriesUnderTheSameId() throws IOException {
        var playing = sit().concede();
        ClientMessage first = server.read();
        server.hangUp();

        assertThat(server.welcome(SLOW_HEARTBEAT).getToken()).isEqualTo("secret");
        ClientMessage resume = server.read();
        assertThat(resume.getWatch().getAfterSequence()).isEqualTo(1);
        assertThat(server.read()).isEqualTo(first);
        server.reply(resume, info());
        server.send(update(2));
        server.reply(first, ServerMessage.newBuilder().setDone(Done.getDefaultInstance()));

        assertThat(playing.join().sequence()).isEqualTo(2);
    }

    @Test
    void afterASecondDropTheWatchStillGoesBeforeTheCommand() throws IOException {
        var playing = sit().concede();
        server.read();
        for (int drop = 0; drop < 2; drop++) {
            server.hangUp();
            server.welcome(SLOW_HEARTBEAT);
            assertThat(server.read().hasWatch()).isTrue();
            assertThat(server.read().hasPlay()).isTrue();
        }
        assertThat(playing).isNotDone();
    }

    @Test
    void aRepeatIsDroppedAndAGapIsFilled() throws IOException {
        sit();
        server.send(update(1));
        server.send(update(3));
        server.send(update(4));
        ClientMessage catchUp = server.read();
        assertThat(catchUp.getWatch().getAfterSequence()).isEqualTo(1);
        server.reply(catchUp, info());
        for (int sequence = 2; sequence <= 4; sequence++) {
            server.send(update(sequence));
        }

        await().untilAsserted(() -> assertThat(applied).containsExactly(1, 2, 3, 4));
        assertThat(disorders).containsExactly(Fit.REPEAT, Fit.GAP, Fit.GAP);
    }

    @Test
    void anOlderSnapshotIsReportedAsARollbackAndBelieved() throws IOException {
        RemoteMatch match = sit();
        server.send(update(2));
        ServerMessage.Builder older = update(1);
        older.getUpdateBuilder().setSnapshot(true);
        server.send(older);

        await().untilAsserted(() -> assertThat(applied).containsExactly(1, 2, 1));
        assertThat(disorders).containsExactly(Fit.ROLLBACK);
        assertThat(match.view().decision().getId()).isEqualTo(1);
    }

    @Test
    void anUnavailableServerIsAskedAgainButAnyOtherRefusalIsTheCallers() throws IOException {
        var playing = sit().concede();
        ClientMessage first = server.read();
        server.reply(first, refusal(RefusalCode.REFUSAL_CODE_UNAVAILABLE));
        assertThat(server.read()).isEqualTo(first);
        server.reply(first, refusal(RefusalCode.REFUSAL_CODE_ILLEGAL));

        assertRefused(playing, RefusalCode.REFUSAL_CODE_ILLEGAL);
    }

    @Test
    void aRequestThatAlwaysCostsTheConnectionFailsWithTheServersComplaint() throws IOException {
        connect(ClientSettings.of(server.url()), SLOW_HEARTBEAT);
        var listing = client.list(ListMatches.getDefaultInstance());
        for (int attempt = 0; attempt < 8; attempt++) {
            assertThat(server.read().hasList()).isTrue();
            server.send(refusal(RefusalCode.REFUSAL_CODE_LIMIT));
            server.hangUp();
            server.welcome(SLOW_HEARTBEAT);
        }

        assertRefused(listing, RefusalCode.REFUSAL_CODE_LIMIT);
    }

    @Test
    void requestsPastWhatAServerTakesAtOnceWaitTheirTurn() throws IOException {
        connect(ClientSettings.of(server.url()), 1);
        for (int i = 0; i < 200; i++) {
            assertThat(client.list(ListMatches.getDefaultInstance())).isNotDone();
        }
        ClientMessage first = server.read();
        for (int i = 1; i < 128; i++) {
            assertThat(server.read().hasList()).isTrue();
        }
        assertThat(server.read().hasPing()).isTrue();
        server.reply(first, ServerMessage.newBuilder().setDone(Done.getDefaultInstance()));

        await().until(() -> server.read().getRequestId() == first.getRequestId() + 128);
    }

    @Test
    void aRestartedClientDoesNotReuseRequestIds() throws IOException {
        var playing = sit().concede();
        long used = server.read().getRequestId();
        client.close();
        assertThatThrownBy(playing::join).hasCauseInstanceOf(IOException.class);

        connect(ClientSettings.of(server.url()).withToken("secret"), SLOW_HEARTBEAT);
        assertThat(client.list(ListMatches.getDefaultInstance())).isNotDone();

        assertThat(Math.abs(server.read().getRequestId() - used)).isGreaterThan(1_000_000);
    }

    @Test
    void itPingsASilentServerAndThenLeavesItForANewConnection() throws IOException {
        connect(ClientSettings.of(server.url()), 1);

        assertThat(server.read().hasPing()).isTrue();
        assertThat(server.accept().getToken()).isEqualTo("secret");
    }

    @Test
    void itMovesToAnotherAddressWhenItsServerGoes() throws IOException {
        try (ScriptedServer spare = new ScriptedServer()) {
            connect(ClientSettings.of(server.url(), spare.url()), SLOW_HEARTBEAT);
            sit();
            server.close();

            spare.welcome(SLOW_HEARTBEAT);
            assertThat(spare.read().getWatch().getMatchId()).isEqualTo("m");
        }
    }

    @Test
    void itGivesUpWhenItsPatienceRunsOut() throws IOException {
        connect(ClientSettings.of(server.url()).withPatience(Duration.ofMillis(200)), SLOW_HEARTBEAT);
        RemoteMatch match = sit();
        server.close();

        assertThatThrownBy(match.result()::join).hasMessageContaining("Cannot reach a Warptable server at tcp://");
    }

    @Test
    void aTokenThatTheServerNoLongerKnowsEndsTheClient() throws IOException {
        RemoteMatch match = sit();
        server.hangUp();
        server.accept();
        server.send(refusal(RefusalCode.REFUSAL_CODE_UNAUTHENTICATED));

        assertRefused(match.result(), RefusalCode.REFUSAL_CODE_UNAUTHENTICATED);
        assertRefused(match.concede(), RefusalCode.REFUSAL_CODE_UNAUTHENTICATED);
    }

    @Test
    void aBotThinksOffTheLoopAndTakesTheDefaultWhenRefused() throws IOException {
        var thread = new CompletableFuture<String>();
        BotPlayer player = BotPlayer.start(sit(), situation -> {
            thread.complete(Thread.currentThread().getName());
            return Answers.taking(situation.decision(), situation.decision().getOptions(1));
        });
        ClientMessage own = server.read();
        server.reply(own, refusal(RefusalCode.REFUSAL_CODE_ILLEGAL));

        assertThat(own.getPlay().getCommand().getAnswer().getOption()).isEqualTo("leap");
        assertThat(server.read().getPlay().getCommand().getAnswer().getOption()).isEqualTo("pass");
        assertThat(player.refused()).isEqualTo(1);
        assertThat(thread.join()).startsWith("warptable-bot");
    }

    @Test
    void anAddressOfAnotherKindIsRefusedWithBothForms() {
        for (String url : List.of("localhost:7421", "http://localhost:7420", "tcp://localhost", "tcp://a:99999", "")) {
            assertThatThrownBy(() -> ClientSettings.of(url)).hasMessageContaining("tcp://host:port or ws://");
        }
    }
}
