package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.ByteString;
import dev.warptable.cli.option.Transport;
import dev.warptable.engine.Ruleset;
import dev.warptable.proto.Checkpoint;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TimeControl;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.LocalMatch;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.Situation;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.battle.BattleView;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BotsOnAServerTest {
    private static final Document NOTHING = Document.getDefaultInstance();
    private static final Setup DUEL =
            Setup.newBuilder().setRuleset("battle").setScenario("duel").build();
    private static final Setup ONE_PLAYER =
            Setup.newBuilder().setRuleset("d100").putSettings("players", "1").build();

    @TempDir
    Path data;

    private WarptableServer server;
    private WarptableClient client;

    private void start(List<Ruleset> rulesets) throws IOException {
        server = WarptableServer.start(ServerSettings.in(data).ports(0, 0).rulesets(rulesets));
        client = WarptableClient.connect(
                        ClientSettings.of(Transport.TCP.addressOf(server).toString()))
                .join();
    }

    @AfterEach
    void stop() {
        client.close();
        server.close();
    }

    private RemoteMatch against(String bot, Setup setup, Terms terms) {
        return client.create(setup, terms, NOTHING).join().seatBot(bot, NOTHING).join();
    }

    private static Situation nextDecision(RemoteMatch match) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .until(() -> match.view().mustAct());
        return match.situation();
    }

    @Test
    void aRemoteBotForksAReactionWindowWithTheMatchsOwnContentAndItsOwnDice() throws IOException {
        start(Ruleset.installed());
        Document pack = Document.newBuilder()
                .setName("brawl.yaml")
                .setContent(ByteString.copyFromUtf8("""
                missions:
                  - {id: brawl, name: Brawl, width: 18, depth: 14, turns: 3, armies: [duellists, duellists],
                     killPoints: 1, deployed: true, holdGround: true, maps: [Duelling ground]}
                """))
                .build();
        RemoteMatch match = against(
                "greedy", DUEL.toBuilder().setScenario("brawl").addPacks(pack).build(), Terms.getDefaultInstance());
        Situation situation = nextDecision(match);
        while (!situation.decision().getReaction()) {
            assertThat(situation.fork(0).state().decision()).isEqualTo(situation.decision());
            match.answer(situation.byDefault()).join();
            situation = nextDecision(match);
        }
        LocalMatch fork = situation.fork(1);
        assertThat(fork.state().table().all())
                .isEqualTo(situation.view().table().all());
        assertThat(fork.state().diceCounter()).isZero();
        Bot greedy = BundledBot.GREEDY.create(0);
        List<Checkpoint> endings = new ArrayList<>();
        for (long seed : new long[] {1, 1, 2}) {
            LocalMatch future = situation.fork(seed);
            future.playOut(greedy, greedy);
            assertThat(BattleView.of(future.view(0)).turn().getBattleTurn()).isLessThanOrEqualTo(3);
            endings.add(future.state().checkpoint());
        }
        assertThat(endings.get(0)).isEqualTo(endings.get(1)).isNotEqualTo(endings.get(2));
        assertThat(match.view().decision()).isEqualTo(situation.decision());
    }

    @Test
    void anotherVersionOfTheRulesIsAClearError() throws IOException {
        Ruleset battle = LocalMatch.installed("battle");
        start(List.of((Ruleset) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Ruleset.class},
                (proxy, method, arguments) ->
                        method.getName().equals("version") ? 99 : method.invoke(battle, arguments))));
        Situation situation = nextDecision(against("random", DUEL, Terms.getDefaultInstance()));
        assertThatThrownBy(() -> situation.fork(1)).hasMessageContaining("version 99 of the battle rules");
    }

    @Test
    void aLateBotIsInterruptedAndItsDefaultIsPlayed() throws Exception {
        start(Ruleset.installed());
        Terms timed = Terms.newBuilder()
                .setTime(TimeControl.newBuilder().setGraceSeconds(1).setReactionSeconds(1))
                .build();
        RemoteMatch match = against("random", DUEL, timed);
        CompletableFuture<Integer> interruptedAt = new CompletableFuture<>();
        BotPlayer.start(match, situation -> {
            try {
                Thread.sleep(interruptedAt.isDone() ? 0 : Long.MAX_VALUE);
            } catch (InterruptedException e) {
                interruptedAt.complete(situation.decision().getId());
            }
            return situation.byDefault();
        });
        int late = interruptedAt.get();
        await().until(() -> match.view().decision().getId() != late);
    }

    @Test
    void theServersBotIsGameMasterForAPlayer() throws IOException {
        start(Ruleset.installed());
        RemoteMatch match = client.create(ONE_PLAYER, Terms.getDefaultInstance(), 1, NOTHING)
                .join();
        match.seatBot("greedy", NOTHING).join();
        BotPlayer player = BotPlayer.start(match, BundledBot.GREEDY.create(1));
        player.finished().join();
        assertThat(match.info().getSeats(0).getBot()).isEqualTo("greedy");
        assertThat(player.refused()).isZero();
    }

    @Test
    void aDelegateRunsTheCharactersAndLeavesTheEndToTheGameMaster() throws IOException {
        start(Ruleset.installed());
        RemoteMatch match =
                client.create(ONE_PLAYER, NOTHING).join().delegate("greedy").join();
        match.seatBot("greedy", NOTHING).join();
        await().atMost(Duration.ofSeconds(60)).until(() -> {
            // Some Psychic Phenomena ask for a ruling, which is no character's decision either.
            if (match.view().decision().getKind().equals("judgement.RULE")) {
                match.answer(match.situation().byDefault()).join();
            }
            return match.view().decision().getKind().equals("round.DECIDED");
        });
        assertThat(match.delegate("").join().info().getSeats(0).getDelegate()).isEmpty();
        assertThat(match.answer(match.situation().byDefault()).join().isOver()).isTrue();
    }

    @Test
    void nobodyDelegatesABattle() throws IOException {
        start(Ruleset.installed());
        assertThatThrownBy(client.create(DUEL, NOTHING).join().delegate("search")::join)
                .hasMessageContaining("No bot called");
    }
}
