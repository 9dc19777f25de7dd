package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.CuttableProxy;
import dev.warptable.cli.support.Duels;
import dev.warptable.cli.support.PackagedServer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.WarptableClient;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Two servers in processes of their own, on one PostgreSQL, while things go wrong under live matches. */
@EnabledIfEnvironmentVariable(named = "TEST_POSTGRES_URL", matches = ".+")
class FailoverIT {
    private static final List<String> JAVA = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    private static final String ADMINISTRATION = System.getenv("TEST_POSTGRES_URL");
    private static final String NAME = "failover_" + System.nanoTime();

    private static String url;
    private static CuttableProxy wire;
    private static PackagedServer first;
    private static PackagedServer second;

    private Duels duels;

    @BeforeAll
    static void startTwoServers(@TempDir Path one, @TempDir Path other) throws Exception {
        number(ADMINISTRATION, "CREATE DATABASE " + NAME);
        url = ADMINISTRATION.replace("/postgres?", "/" + NAME + "?");
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        wire = new CuttableProxy(port);
        first = new PackagedServer(one, JAVA, "--database=" + url.replace(":" + port + "/", ":" + wire.port() + "/"));
        second = new PackagedServer(other, JAVA, "--database=" + url);
    }

    @AfterAll
    static void stopThem() throws Exception {
        first.close();
        second.close();
        wire.close();
        number(ADMINISTRATION, "DROP DATABASE " + NAME + " WITH (FORCE)");
    }

    @BeforeEach
    void beginMatchesOnBoth() throws Exception {
        awaitBothReady();
        duels = new Duels(8, first.url(Transport.TCP), second.url(Transport.WS));
        duels.awaitProgress();
        assertThat(number(url, "SELECT count(DISTINCT epoch) FROM owner")).isEqualTo(2);
    }

    @AfterEach
    void nothingWasLostRepeatedOrForked() throws Exception {
        try (Duels played = duels) {
            awaitBothReady();
            played.awaitProgress();
            played.finishAndAudit();
        }
        assertThat(number(url, "SELECT count(*) FROM match_record WHERE status <> 3"))
                .isZero();
        assertThat(Files.readString(first.log) + Files.readString(second.log))
                .doesNotContain("A request failed", "password");
    }

    @Test
    void aServerIsKilled() throws Exception {
        first.kill();
        awaitFailover("killed");
        first.start();
    }

    @Test
    void aServerFreezesAndWakesAfterItsMatchesHaveMoved() throws Exception {
        signal("STOP", first);
        awaitFailover("frozen");
        signal("CONT", first);
    }

    @Test
    void aServerFreezesInsideATransactionThatHoldsTheSharedLock() throws Exception {
        try (Connection holder = DriverManager.getConnection(url);
                Statement statement = holder.createStatement()) {
            statement.execute("BEGIN; LOCK TABLE player IN EXCLUSIVE MODE");
            var unused = WarptableClient.connect(ClientSettings.of(first.url(Transport.TCP)))
                    .thenAccept(WarptableClient::close);
            await().until(() ->
                    number(url, "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'player'::regclass")
                            > 0);
            signal("STOP", first);
        }
        awaitFailover("frozen in a transaction");
        signal("CONT", first);
    }

    @Test
    void aServerIsCutOffFromTheDatabase() throws Exception {
        wire.cut();
        awaitFailover("cut off");
        assertThat(first.metric("warptable_store_healthy")).isZero();
        wire.mend();
    }

    @Test
    void theDatabaseCrashesAndComesBack() throws Exception {
        run("../.ci/postgres", "crash");
        try {
            await().until(() ->
                    first.metric("warptable_store_healthy") + second.metric("warptable_store_healthy") == 0);
            double stored = first.metric("warptable_commands_total") + second.metric("warptable_commands_total");
            await().during(Duration.ofSeconds(2))
                    .until(() -> first.metric("warptable_commands_total") + second.metric("warptable_commands_total")
                            == stored);
        } finally {
            run("../.ci/postgres", "start");
        }
        awaitFailover("database back");
    }

    @Test
    void eachServerIsRestartedInTurn() throws Exception {
        for (PackagedServer server : List.of(first, second)) {
            server.process().destroy();
            awaitFailover("stopped");
            server.process().waitFor();
            assertThat(number(url, "SELECT count(*) FROM node"))
                    .as("it left, and did not expire")
                    .isOne();
            server.start();
        }
    }

    private void awaitFailover(String cause) {
        long started = System.nanoTime();
        duels.awaitProgress();
        System.out.printf("%s: every match went on within %.1f s%n", cause, (System.nanoTime() - started) / 1e9);
    }

    private static void awaitBothReady() {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> first.metric("warptable_store_healthy") + second.metric("warptable_store_healthy") == 2);
    }

    private static void signal(String name, PackagedServer server) throws Exception {
        run("sh", "-c", "kill -" + name + " " + server.process().pid());
    }

    private static void run(String... command) throws Exception {
        assertThat(new ProcessBuilder(command)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start()
                        .waitFor())
                .isZero();
    }

    private static long number(String database, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            return statement.execute(sql) && statement.getResultSet().next()
                    ? statement.getResultSet().getLong(1)
                    : 0;
        }
    }
}
