package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Document;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Setup;
import dev.warptable.proto.battle.Status;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.MatchListener;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.battle.BattleView;
import dev.warptable.sdk.battle.UnitView;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real duel: one player on TCP, one on WebSocket, and a spectator. */
@Timeout(60)
class BattleOverSocketsTest {
    // The Novice fails every Willpower and Cool check, and the Seer's chime always hits and never wounds.
    private static final Document ARMY = Document.newBuilder()
            .setName("pair.yaml")
            .setContent(ByteString.copyFromUtf8("""
            name: Pair
            units:
              - name: Seer
                models:
                  - name: Seer
                    profile: {M: 6, WS: 4, BS: 10, S: 4, T: 9, W: 20, I: 4, A: 1, LD: 9, CL: 9, WP: 12, IN: 9}
                    traits: [Psyker]
                    powers: [Tranquillity]
                    weapons: [{name: Chime, ranged: {R: 24, FP: 1, RS: 1, D: 0, rules: [Stun (0)]}}]
              - name: Novice
                models:
                  - name: Novice
                    profile: {M: 6, WS: 4, BS: 4, S: 4, T: 9, W: 20, I: 4, A: 1, LD: 9, CL: 0, WP: 0, IN: 9}
                    traits: [Psyker]
            """))
            .build();

    private record Viewer(WarptableClient client, RemoteMatch match, List<String> story) {
        Decision decision() {
            return match.view().decision();
        }

        UnitView own(String name) {
            return BattleView.of(match.view()).unitsOf(match.view().seat()).stream()
                    .filter(unit -> unit.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        int model(String name) {
            return own(name).models().get(0).id();
        }

        void answer(String option, Argument... arguments) {
            match.answer(Answer.newBuilder()
                            .setDecisionId(decision().getId())
                            .setOption(option)
                            .addAllArguments(List.of(arguments))
                            .build())
                    .join();
        }
    }

    @TempDir
    Path data;

    private WarptableServer server;
    private Viewer caster;
    private Viewer defender;
    private Viewer spectator;

    private WarptableServer start(int http, int tcp) throws Exception {
        return WarptableServer.start(ServerSettings.in(data).ports(http, tcp).diceSecrets(() -> KeyedDice.secretOf(1)));
    }

    private interface Entry {
        CompletableFuture<RemoteMatch> enter(WarptableClient client, MatchListener listener);
    }

    private static Viewer connect(String url, Entry entry) {
        var client = WarptableClient.connect(
                        ClientSettings.of(url).withNarration().withEntropy(() -> "fixed"))
                .join();
        var story = new CopyOnWriteArrayList<String>();
        return new Viewer(
                client,
                entry.enter(client, (match, update) -> story.addAll(update.getNarrationList()))
                        .join(),
                story);
    }

    @BeforeEach
    void sitDown() throws Exception {
        server = start(0, 0);
        var ws = "ws://127.0.0.1:" + server.httpPort() + "/ws";
        var setup = Setup.newBuilder().setRuleset("battle").setScenario("duel").build();
        var red = connect(
                "tcp://127.0.0.1:" + server.tcpPort(), (client, listener) -> client.create(setup, ARMY, listener));
        spectator = connect(ws, (client, listener) -> client.watch(red.match.id(), listener));
        var blue = connect(ws, (client, listener) -> client.join(red.match.id(), ARMY, listener));
        await().until(() -> Stream.of(red, blue, spectator)
                .allMatch(viewer -> viewer.match.view().hasBegun()));
        caster = red.match.view().mustAct() ? red : blue;
        defender = red.match.view().mustAct() ? blue : red;
    }

    @AfterEach
    void leave() throws Exception {
        Stream.of(caster, defender, spectator).forEach(viewer -> viewer.client.close());
        server.close();
    }

    private void awaitEveryone() {
        await().until(() -> Stream.of(caster, defender, spectator)
                        .map(Viewer::decision)
                        .distinct()
                        .count()
                == 1);
    }

    private void passUntil(Viewer player, String kind) {
        for (awaitEveryone();
                !(player.match.view().mustAct() && player.decision().getKind().equals(kind));
                awaitEveryone()) {
            var deciding = caster.match.view().mustAct() ? caster : defender;
            deciding.answer(deciding.decision().getOptions(0).getId());
        }
    }

    private Argument theNovice() {
        return Answers.entities("target", List.of(defender.own("Novice").id()));
    }

    private void curseTheNovice() {
        passUntil(caster, "window.START_PHASE");
        caster.answer("power/tranquillity:" + caster.model("Seer"), theNovice());
        awaitEveryone();
        assertThat(defender.match.view().mustAct()).isTrue();
        assertThat(defender.decision().getKind()).isEqualTo("window.RESISTANCE_FAILED");
    }

    private void nullifyAndCheckThatAllSawIt() {
        defender.answer("nullify:" + defender.model("Seer"));
        for (var viewer : List.of(caster, defender, spectator)) {
            await().until(() -> viewer.story.contains("Tranquillity has no effect."));
            assertThat(viewer.story)
                    .filteredOn(line -> line.contains("manifests the Curse Tranquillity"))
                    .hasSize(1);
            assertThat(viewer.story)
                    .filteredOn(line -> line.contains("tries to Nullify"))
                    .singleElement()
                    .asString()
                    .endsWith("against 12, passed.");
            var battle = BattleView.of(viewer.match.view());
            assertThat(battle.effects()).isEmpty();
            assertThat(battle.sides().get(defender.match.view().seat()).getReactionPoints())
                    .isEqualTo(3);
        }
    }

    @Test
    void aCurseIsNullifiedAcrossTransportsBeforeASpectator() {
        curseTheNovice();
        assertThatThrownBy(() -> spectator.answer("nullify:" + defender.model("Seer")))
                .cause()
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.code()).isEqualTo(RefusalCode.REFUSAL_CODE_FORBIDDEN));
        nullifyAndCheckThatAllSawIt();
    }

    @Test
    void aStunnedUnitIsRefusedItsReactionAndNothingChanges() {
        passUntil(caster, "shooting.SELECT");
        caster.answer("shoot:" + caster.own("Seer").id(), theNovice());
        curseTheNovice();
        assertThat(defender.own("Novice").statuses()).containsExactly(Status.STATUS_STUNNED);

        var before = defender.match.view();
        assertThatThrownBy(() -> defender.answer("nullify:" + defender.model("Novice")))
                .cause()
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.code()).isEqualTo(RefusalCode.REFUSAL_CODE_ILLEGAL))
                .hasMessage("A Stunned unit cannot declare any reaction.");
        nullifyAndCheckThatAllSawIt();
        assertThat(defender.match.view().sequence()).isEqualTo(before.sequence() + 1);
    }

    @Test
    void aReactionWindowOutlivesARestart() throws Exception {
        curseTheNovice();
        var pending = defender.decision();
        int http = server.httpPort();
        int tcp = server.tcpPort();
        server.close();
        server = start(http, tcp);

        var again =
                connect("tcp://127.0.0.1:" + tcp, (client, listener) -> client.watch(defender.match.id(), listener));
        await().until(() -> again.decision().equals(pending));
        again.client.close();
        nullifyAndCheckThatAllSawIt();
    }
}
