package dev.warptable.server.support;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AddEntrants;
import dev.warptable.proto.Agenda;
import dev.warptable.proto.DeleteAccount;
import dev.warptable.proto.Document;
import dev.warptable.proto.Enter;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.LogLine;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Role;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.Rung;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Setup;
import dev.warptable.proto.ShowLadder;
import dev.warptable.proto.ShowList;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.limits.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** One server with the real rulesets for a whole class of tests, and players on the SDK. */
@Tag("store")
public abstract class TournamentFixture {
    public static final Setup DUEL =
            Setup.newBuilder().setRuleset("battle").setScenario("duel").build();

    private static final AtomicInteger NAMES = new AtomicInteger();
    private static final List<WarptableClient> CLIENTS = new ArrayList<>();

    public static WarptableServer server;
    public static WarptableClient administrator;
    public static WarptableClient organiser;
    public static Path data;

    private static TestDatabase postgres;

    @BeforeAll
    public static void open(@TempDir Path folder) throws IOException, SQLException {
        data = folder;
        postgres = TestDatabase.isChosen() ? new TestDatabase() : null;
        start(0, 0);
        administrator = connect(
                settings().withLink(server.administratorLink(true).orElseThrow(), "admin", ServerFixture.PASSWORD));
        organiser = account("olga", Role.ROLE_ORGANISER);
    }

    public static ServerSettings serverSettings() {
        ServerSettings settings = ServerSettings.in(data).ports(0, 0).limits(Limits.LOAD_TEST);
        settings.passwordCost = 4;
        return postgres == null ? settings : settings.database(postgres.settings());
    }

    public static void start(int httpPort, int tcpPort) throws IOException {
        server = WarptableServer.start(serverSettings().ports(httpPort, tcpPort));
    }

    @AfterAll
    public static void close() throws SQLException {
        CLIENTS.forEach(WarptableClient::close);
        CLIENTS.clear();
        server.close();
        if (postgres != null) {
            postgres.close();
        }
    }

    public static <T> T get(CompletableFuture<T> future) {
        return future.orTimeout(30, TimeUnit.SECONDS).join();
    }

    public static void assertRefused(CompletableFuture<?> future, String words) {
        assertThatThrownBy(() -> get(future))
                .cause()
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(words);
    }

    public static ClientSettings settings() {
        return ClientSettings.of("tcp://127.0.0.1:" + server.tcpPort());
    }

    public static WarptableClient connect(ClientSettings settings) {
        WarptableClient client = get(WarptableClient.connect(settings));
        CLIENTS.add(client);
        return client;
    }

    public static WarptableClient guest(String name) {
        return connect(settings().withName(name));
    }

    public static WarptableClient account(String username, Role... roles) {
        WarptableClient client = guest(username);
        get(client.account().register(username, ServerFixture.PASSWORD));
        get(administrator.account().setRoles(username, roles));
        return connect(settings().withToken(client.token()));
    }

    /** With a username that no other test has. */
    public static WarptableClient account(Role... roles) {
        return account("player" + NAMES.incrementAndGet(), roles);
    }

    public static void delete(WarptableClient player) throws IOException {
        try (Client raw = new Client(Wire.TCP, Wire.TCP.connect(server))) {
            raw.ask(Requests.hello(player.token(), ""));
            raw.ask(Requests.account(
                    kind -> kind.setDeleteAccount(DeleteAccount.newBuilder().setPassword(ServerFixture.PASSWORD))));
        }
    }

    public static TournamentPlan.Builder plan() {
        return TournamentPlan.newBuilder().setName("Open").setSetup(DUEL);
    }

    /** Its stated total is never over 100, whatever its unit costs. */
    public static Document army(int toughness, int points) {
        return Document.newBuilder()
                .setName("army.yaml")
                .setContent(ByteString.copyFromUtf8("""
                        name: Patrol
                        points: %d
                        units:
                          - name: Squad
                            points: %d
                            models:
                              - name: Trooper
                                profile: {M: 7, WS: 4, BS: 4, S: 4, T: %d, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7}
                        """.formatted(Math.min(points, 100), points, toughness)))
                .build();
    }

    public static CompletableFuture<ServerMessage> showList(RemoteTournament as, int entrant) {
        return as.ask(
                TournamentRequest.newBuilder().setShowList(ShowList.newBuilder().setEntrant(entrant)));
    }

    public static RemoteTournament create(TournamentPlan.Builder plan) {
        return get(organiser.tournaments().create(plan.build()));
    }

    public static RemoteTournament enter(WarptableClient player, String idOrInvitation) {
        RemoteTournament own = player.tournaments().get(idOrInvitation);
        get(own.enter(Enter.getDefaultInstance()));
        return own;
    }

    public static List<Entrant> add(RemoteTournament event, String... names) {
        return get(event.addEntrants(
                        AddEntrants.newBuilder().setCsv(ByteString.copyFromUtf8(String.join("\n", names)))))
                .getEntrantsList();
    }

    public static List<Pairing> awaitRound(RemoteTournament event, int round, RoundStatus status) {
        get(event.follow(info ->
                info.getRoundsCount() < round || info.getRounds(round - 1).getStatus() != status));
        return get(event.pairings(round));
    }

    /** Joins the player's next match. */
    public static RemoteMatch attend(WarptableClient player) {
        Agenda agenda = get(player.matchmaking().follow(now -> now.getAppointmentsCount() == 0));
        return get(player.matchmaking().attend(agenda.getAppointments(0).getMatchId()));
    }

    public static void awaitBeginning(RemoteMatch match) {
        Client.until(() -> match.view().hasBegun());
    }

    public static GameResult result(GameOutcome outcome, int scoreA, int scoreB) {
        return GameResult.newBuilder()
                .setOutcome(outcome)
                .setScoreA(scoreA)
                .setScoreB(scoreB)
                .build();
    }

    public static List<String> log(RemoteTournament event) {
        return get(event.log()).stream().map(LogLine::getText).toList();
    }

    public static Rung rung(WarptableClient player, boolean bots) {
        return get(player.matchmaking()
                        .ladder(ShowLadder.newBuilder().setBots(bots).build()))
                .getYou();
    }
}
