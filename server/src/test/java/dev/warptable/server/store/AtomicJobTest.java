package dev.warptable.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.store.journal.EncodedEntry;
import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.time.Time;
import dev.warptable.server.support.ServerFixture;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs share a transaction, and none of them shares another's fault. */
class AtomicJobTest extends ServerFixture {
    private static final long MATCH = 77;
    private static final List<StoreLane.Write> FAULTS = List.of(
            database -> {
                throw RefusedException.illegal("Too late.");
            },
            database -> database.players().get(12345),
            database -> database.matches().add(record(2)),
            database -> {
                throw new StackOverflowError();
            });

    private static MatchRecord record(long id) {
        return MatchRecord.newBuilder().setId(id).setCreator(id).build();
    }

    private static StoreLane.Write writeOfEachKind(long id) {
        return database -> {
            database.matches().add(record(id));
            database.journal()
                    .append(new EncodedEntry(
                            Entry.newBuilder().setMatch(id).setNumber(1).build()));
            database.journal().fold(id);
            database.clocks().put(id, ClockRecord.getDefaultInstance(), 1000, false);
            database.post("written", Long.toString(id));
        };
    }

    private Store open(DataFolder folder) throws IOException {
        if (postgres == null) {
            return Store.open(folder, Time.SYSTEM, new SimpleMeterRegistry());
        }
        postgres.settings().migrate();
        return Store.share(postgres.settings(), new Contact("127.0.0.1", 1, "secret"), new SimpleMeterRegistry());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aJobThatFailsLeavesNothingAndItsNeighboursAreCommitted(int fault) throws Exception {
        try (DataFolder folder = DataFolder.hold(data);
                Store store = open(folder)) {
            List<String> posts = new ArrayList<>();
            store.notifications().subscribe("written", Runnable::run, posts::add);
            int term = store.lease().term();

            var before = store.lane(Runnable::run, 1).write(writeOfEachKind(2));
            var faulty = store.lane(Runnable::run, 1).write(database -> {
                writeOfEachKind(MATCH).run(database);
                FAULTS.get(fault).run(database);
            });
            var after = store.lane(Runnable::run, 1).write(writeOfEachKind(3));
            store.step();

            assertThat(faulty).isCompletedExceptionally();
            assertThat(before).isCompletedWithValue(true);
            assertThat(after).isCompletedWithValue(true);
            assertThat(posts).containsExactly("2", "3");
            assertThat(List.of(
                            sql("SELECT sum(id) FROM match_record"),
                            sql("SELECT sum(match_id) FROM fold"),
                            sql("SELECT sum(match_id) FROM clock")))
                    .containsOnly(5L);
            assertThat(sql("SELECT unfinished FROM server")).isEqualTo(2);
            assertThat(store.isHealthy()).isTrue();
            assertThat(store.lease().term()).isEqualTo(term);
        }
    }
}
