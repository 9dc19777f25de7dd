package dev.warptable.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Hello;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.store.Store;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.store.time.Time;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Connections that stay open for weeks, on a store whose time the test sets. */
class OpenConnectionsTest implements Time {
    private final List<String> ended = new ArrayList<>();
    private long millis = Duration.ofDays(1).toMillis();
    private Store store;
    private StoreLane lane;

    @Override
    public long wallMillis() {
        return millis;
    }

    @Override
    public long steadyMillis() {
        return 0;
    }

    @Test
    void aConnectedGuestIsInUseButAnAdministratorsConnectionEndsWithItsSession(@TempDir Path data) throws Exception {
        try (DataFolder folder = DataFolder.hold(data);
                Store opened = Store.open(folder, this, new SimpleMeterRegistry())) {
            store = opened;
            lane = store.lane(Runnable::run, 10);
            Rates rates = new Rates(Limits.DEFAULT);
            SignIn accounts =
                    new SignIn(store, Limits.DEFAULT, rates, new Passwords(new Workers(Runnable::run), rates, 4));
            String link = finish(accounts.administratorLink(lane, false)).orElseThrow();
            Hello byLink = Hello.newBuilder()
                    .setLink(link)
                    .setUsername("root")
                    .setPassword("correct horse")
                    .build();
            finish(accounts.signIn(byLink, login("administrator")));
            Login stays = login("guest");
            Login leaves = login("guest who left");
            finish(accounts.signIn(Hello.getDefaultInstance(), stays));
            finish(accounts.signIn(Hello.getDefaultInstance(), leaves));
            accounts.signOut(leaves);

            for (int sweep = 0; sweep < 2; sweep++) {
                assertThat(ended).isEmpty();
                millis += Duration.ofDays(sweep == 0 ? 29 : 31).toMillis();
                finish(lane.submit(database -> accounts.expiry().sweep(database, Ids.NONE)));
            }
            assertThat(ended).containsExactly("administrator");
            assertThat(finish(lane.submit(database -> database.players().find(stays.playerId())))
                            .isPresent())
                    .isTrue();
            assertThat(finish(lane.submit(database -> database.players().find(leaves.playerId())))
                            .isPresent())
                    .isFalse();
        }
    }

    private Login login(String who) {
        return new Login("192.0.2.1", Runnable::run, lane, cause -> ended.add(who));
    }

    private <T> T finish(CompletableFuture<T> work) {
        while (!work.isDone()) {
            store.step();
        }
        return work.join();
    }
}
