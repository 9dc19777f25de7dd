package dev.warptable.server.store;

import static dev.warptable.server.support.Requests.describe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.warptable.server.store.cluster.Postgres;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.TestDatabase;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.sql.SQLException;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** PostgreSQL as hosts offer it: behind a pooler, and to a role that is no superuser. */
@EnabledIfSystemProperty(named = "store", matches = "postgres")
class HostedDatabaseTest extends ServerFixture {
    private static final String SCRIPT = "../.ci/postgres";
    private static final String WAL = "pg_current_wal_lsn()";
    private static final String CONTROL = "pg_control_system(), pg_control_checkpoint(), pg_control_recovery()";

    private Process pooler;

    @AfterEach
    void stopThePooler() throws IOException {
        stop();
        if (pooler != null) {
            pooler.destroyForcibly().onExit().join();
        }
    }

    private void connectBy(String url) {
        settings.database(new Postgres(url, null, Postgres.DEFAULT_LEASE_MILLIS));
    }

    private void connectThroughPoolerAt(InetAddress address) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, address)) {
            port = free.getLocalPort();
        }
        pooler = new ProcessBuilder(SCRIPT, "pool", address.getHostAddress(), Integer.toString(port)).start();
        Client.until(() -> catchThrowable(() -> new Socket(address, port).close()) == null);
        connectBy(postgres.url().replaceFirst("//.*?/", "//" + address.getHostAddress() + ":" + port + "/"));
    }

    private void connectAsGuestRole() throws SQLException {
        sql("DO $$ BEGIN CREATE ROLE hosted LOGIN PASSWORD 'hosted'; EXCEPTION WHEN duplicate_object THEN END $$");
        connectBy(postgres.url().replaceFirst("\\?.*", "?user=hosted&password=hosted"));
    }

    private void connectAsOwnerWithout(String functions) throws SQLException {
        connectAsGuestRole();
        sql("DO $$ BEGIN EXECUTE format('ALTER DATABASE %I OWNER TO hosted', current_database()); END $$");
        sql("REVOKE EXECUTE ON FUNCTION " + functions + " FROM PUBLIC");
    }

    private int keysAfterRestart(Game game) throws IOException {
        stop();
        return again(game.seat(0)).match(describe(game.id())).getKeysCount();
    }

    @Test
    void aMatchIsPlayedThroughPgBouncerAcrossARestart() throws Exception {
        connectThroughPoolerAt(InetAddress.getLoopbackAddress());
        Game game = begin();
        game.step();
        assertThat(keysAfterRestart(game)).isEqualTo(1);
        resume(game).playOut();
    }

    @Test
    void behindAPoolerAServerGivesOthersItsOwnAddress() throws Exception {
        Optional<InetAddress> own = NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                .findFirst();
        assumeTrue(own.isPresent(), "It needs an address besides loopback");
        // The pooler reaches the database over loopback, so that is what the database sees.
        connectThroughPoolerAt(own.get());
        server();
        assertThat(sql("SELECT count(*) FROM node WHERE host = '" + own.get().getHostAddress() + "'"))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {WAL, CONTROL})
    void aPromotedStandbyIsNoticedOnceWhicheverFunctionsAreRefused(String functions) throws Exception {
        connectAsOwnerWithout(functions);
        Game game = begin();
        assertThat(keysAfterRestart(game)).isEqualTo(1);
        stop();
        assertThat(new ProcessBuilder(SCRIPT, "promote").start().waitFor()).isZero();
        assertThat(keysAfterRestart(game)).isEqualTo(2);
        sql("CHECKPOINT");
        assertThat(keysAfterRestart(game)).isEqualTo(2);
    }

    @Test
    void losingEveryFunctionIsNoRestoreAndACopyIsStillNoticed() throws Exception {
        connectAsOwnerWithout(WAL);
        Game game = begin();
        connectAsOwnerWithout(CONTROL);
        assertThat(keysAfterRestart(game)).isEqualTo(1);
        stop();
        try (TestDatabase original = postgres) {
            postgres = original.copy();
        }
        connectAsOwnerWithout(WAL);
        assertThat(keysAfterRestart(game)).isEqualTo(2);
    }

    @Test
    void aRoleThatMayNotCreateTablesIsToldToOwnTheDatabase() throws Exception {
        connectAsGuestRole();
        sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC");
        assertThatThrownBy(this::server).hasMessageContaining("OWNER TO");
    }

    @Test
    void aStrangerOnTheClusterPortIsCutOffBeforeItsLargeFrameEnds() throws Exception {
        server();
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), (int) sql("SELECT port FROM node"))) {
            byte[] frame = Wire.TCP.frame(new byte[60 << 20]);
            assertThatThrownBy(() -> socket.getOutputStream().write(frame, 0, frame.length - 1))
                    .isInstanceOf(IOException.class);
        }
    }
}
