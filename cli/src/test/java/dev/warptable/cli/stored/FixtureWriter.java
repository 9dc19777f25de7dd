package dev.warptable.cli.stored;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.cli.stored.Manifest.Kind;
import dev.warptable.engine.StageNames;
import dev.warptable.proto.AdministrationRequest;
import dev.warptable.proto.BanPlayer;
import dev.warptable.proto.Document;
import dev.warptable.proto.Query;
import dev.warptable.proto.Role;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TimeControl;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.ServerSettings;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.sqlite.DataFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes a fixture for {@link StoredServerTest}. Run it once for each release, and never change what it wrote:
 * {@code ./mvnw test -pl cli -am -Dtest=FixtureWriter -Dsurefire.failIfNoSpecifiedTests=false -Dfixture=NAME}
 */
@EnabledIfSystemProperty(named = "fixture", matches = "[\\w.-]+")
class FixtureWriter {
    /** Long enough that no clock runs out while a test plays the other matches. */
    static final Terms TIMED = Terms.newBuilder()
            .setTime(TimeControl.newBuilder()
                    .setBankSeconds(7200)
                    .setIncrementSeconds(2)
                    .setReactionSeconds(3600))
            .build();

    private static final List<Terms> TERMS = List.of(
            Terms.getDefaultInstance(),
            TIMED,
            Terms.newBuilder()
                    .setByInvitation(true)
                    .setSpectatorDelaySeconds(60)
                    .build());
    private static final List<String> GUESTS = List.of("Gil", "Hana", "Ivo");
    private static final List<String> SEATED = List.of("ann", "Gil", "ben", "Hana", "Ivo");
    private static final Duration UNTIL_FOLDED = Duration.ofSeconds(15);

    private Players players;
    private MatchStager stager;

    @Test
    void write(@TempDir Path data) throws Exception {
        List<Position> positions = PositionSearch.covering(Lineup.ALL);
        requireEveryDecision(positions);
        Path folder = Files.createDirectory(StoredServerTest.FIXTURES.resolve(System.getProperty("fixture")));
        MatchStager.Secrets secrets = new MatchStager.Secrets();
        try (WarptableServer server = WarptableServer.start(ServerSettings.in(data)
                        .ports(0, 0)
                        .limits(Limits.LOAD_TEST.with(Limit.CHAT_PER_PLAYER, 1000))
                        .diceSecrets(secrets));
                Players connected = new Players(server)) {
            players = connected;
            stager = new MatchStager(players, secrets);
            signUp(server.administratorLink(false).orElseThrow());
            String apiToken =
                    players.get("ann").account().createToken("Ann's bot").join();
            String bannedToken = banAGuest();
            stageFinishedMatches(folder);
            stageUnbegunMatches();
            stageMatchesWithBots();
            stagePositions(positions);
            CompetitionStager competition = new CompetitionStager(players, stager);
            String tournament = competition.tournament();
            Thread.sleep(UNTIL_FOLDED.toMillis());
            competition.seeks();
            stager.playLastMoves();
            copyAsACrashLeavesIt(data, folder);
            Map<String, String> sessions = new TreeMap<>();
            Map<String, String> guests = new TreeMap<>();
            players.names()
                    .forEach(name -> (GUESTS.contains(name) ? guests : sessions)
                            .put(name, players.get(name).token()));
            var shown = Survey.of(players, stager.matches(), tournament);
            new Manifest(sessions, guests, apiToken, bannedToken, tournament, stager.matches(), shown).write(folder);
        }
    }

    /** A decision that is missing here needs a {@link Lineup} that can reach it. */
    private static void requireEveryDecision(List<Position> positions) {
        Set<String> wanted = new TreeSet<>(Set.of("d20: " + Position.COUNTER_TO_A_COUNTER));
        for (Lineup lineup : Lineup.ALL) {
            StageNames.asking(lineup.rules())
                    .forEach(stage -> wanted.add(lineup.setup().getRuleset() + ": asks " + stage));
        }
        positions.forEach(position -> wanted.removeAll(position.features()));
        assertThat(wanted).as("decisions that the search did not reach").isEmpty();
    }

    private void signUp(String administratorLink) {
        WarptableClient administrator = players.add(
                Players.ADMINISTRATOR,
                who -> who.withLink(administratorLink, Players.ADMINISTRATOR, Manifest.PASSWORD));
        Stream.concat(Stream.of(Players.JUDGE, Players.ORGANISER), CompetitionStager.ENTRANTS.stream())
                .forEach(name -> players.add(name, who -> who.withName(name))
                        .account()
                        .register(name, Manifest.PASSWORD)
                        .join());
        administrator.account().setRoles(Players.JUDGE, Role.ROLE_JUDGE).join();
        administrator.account().setRoles(Players.ORGANISER, Role.ROLE_ORGANISER).join();
        GUESTS.forEach(name -> players.add(name, who -> who.withName(name)));
        for (String name : List.of("ann", "Gil")) {
            var saved = players.get(name).saved();
            saved.save("Retinue", "battle", Lineup.RETINUE).join();
            saved.save("Wide retinue", "battle", Lineup.RETINUE, Map.of("Guard", "40"))
                    .join();
            saved.save("Lanterns", "battle", Lineup.bundled("lantern-guard")).join();
        }
    }

    private String banAGuest() throws IOException {
        try (WarptableClient cheat = players.connect(who -> who.withName("Cheat"))) {
            cheat.saved().save("Retinue", "battle", Lineup.RETINUE).join();
            players.administer(AdministrationRequest.newBuilder()
                    .setBan(BanPlayer.newBuilder()
                            .setPlayerId(cheat.welcome().getPlayerId())
                            .setReason(Manifest.BAN_REASON)));
            return cheat.token();
        }
    }

    /** One of each ruleset, with its record. A player of an encounter saves the character as it came out. */
    private void stageFinishedMatches(Path folder) throws IOException {
        for (Lineup lineup : List.of(Lineup.YARD, Lineup.CHAPEL, Lineup.RELAY)) {
            String ruleset = lineup.setup().getRuleset();
            List<RemoteMatch> seats =
                    stager.stage(PositionSearch.eagerly(lineup, 15), TIMED, SEATED, Kind.OVER, "a finished match");
            seats.get(0).concede().join();
            var record = players.get(SEATED.get(0)).export(seats.get(0).id()).join();
            Files.writeString(
                    folder.resolve("record-" + ruleset + ".json"),
                    Survey.json(record).toString());
            if (!lineup.equals(Lineup.YARD)) {
                Document character = seats.get(1)
                        .ask(Query.newBuilder().setKind("export").build())
                        .join()
                        .getDocuments(0);
                players.get(SEATED.get(1))
                        .saved()
                        .save("Hero of " + ruleset, ruleset, character)
                        .join();
            }
        }
    }

    private void stageUnbegunMatches() {
        WarptableClient gil = players.get("Gil");
        RemoteMatch open = gil.create(Lineup.YARD.setup(), Lineup.RETINUE).join();
        stager.list(open.id(), Kind.OPEN, List.of("Gil"), "an open match with an upload and a pack");
        // One pack is shared with live matches, and the other is this match's alone.
        Document ownPack = Document.newBuilder()
                .setName("own.yaml")
                .setContent(ByteString.copyFromUtf8("rules: [{name: Tall shield, invulnerable: 5}]"))
                .build();
        RemoteMatch calledOff = gil.create(
                        Lineup.YARD.setup().toBuilder().addPacks(ownPack).build(), Lineup.RETINUE)
                .join();
        calledOff.concede().join();
        stager.list(calledOff.id(), Kind.OVER, List.of("Gil"), "a called-off match that had packs");
    }

    private void stageMatchesWithBots() {
        RemoteMatch battle = players.get("Hana")
                .create(Lineup.FIRST_LIGHT.setup(), Document.getDefaultInstance())
                .join();
        battle.seatBot("greedy", Document.getDefaultInstance()).join();
        for (int answers = 0; answers < 6; answers++) {
            Awaitility.await().until(() -> battle.view().mustAct());
            battle.answer(Answers.byDefault(battle.view().decision())).join();
        }
        Awaitility.await().until(() -> battle.view().mustAct());
        stager.list(battle.id(), Kind.LIVE, List.of("Hana"), "a match with the server's bot");
    }

    private void stagePositions(List<Position> positions) {
        List<String> names = new ArrayList<>(SEATED);
        for (int i = 0; i < positions.size(); i++) {
            Position position = positions.get(i);
            stager.stage(
                    position,
                    TERMS.get(i % TERMS.size()),
                    List.copyOf(names),
                    Kind.LIVE,
                    position.features().toString());
            Collections.rotate(names, 1);
        }
        for (Lineup lineup : List.of(Lineup.YARD, Lineup.CHAPEL, Lineup.RELAY)) {
            stager.stage(PositionSearch.eagerly(lineup, 16), TERMS.get(0), SEATED, Kind.UNDOABLE, "undo history");
        }
        stager.stage(PositionSearch.eagerly(Lineup.FIRST_LIGHT, 0), TIMED, SEATED, Kind.LIVE, "a pause")
                .forEach(seat -> seat.pause(Duration.ofHours(1)).join());
    }

    private static void copyAsACrashLeavesIt(Path data, Path folder) throws IOException, SQLException {
        Path copy = data.resolve("copy.db");
        try (var database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve(DataFolder.DATABASE_FILE));
                var statement = database.createStatement()) {
            statement.execute("VACUUM INTO '" + copy + "'");
        }
        try (var database = DriverManager.getConnection("jdbc:sqlite:" + copy);
                var statement = database.createStatement();
                var rows =
                        statement.executeQuery("SELECT (SELECT count(*) FROM journal), (SELECT count(*) FROM fold)")) {
            assertThat(List.of(rows.getInt(1), rows.getInt(2)))
                    .as("unfolded and folded rows")
                    .doesNotContain(0);
        }
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(Manifest.STORE_FILE)))) {
            Files.copy(copy, out);
        }
    }
}
