package dev.warptable.server.match;

import dev.warptable.engine.Referee;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.History;
import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.store.records.MatchRecord;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a match from the store into memory. */
final class Loading {
    private static final Logger LOG = LoggerFactory.getLogger(Loading.class);

    private Loading() {}

    static CompletableFuture<Match> load(Shard shard, long id) {
        return shard.store
                .submit(database -> read(database, shard.services.library(), id, shard.wallMillis()))
                .thenCompose(shard::onWorker);
    }

    /** Reads the bytes, and returns the slow part. */
    private static Supplier<Match> read(Database database, Library library, long id, long wallMillis)
            throws SQLException {
        MatchRecord record = database.matches().find(id).orElseThrow(Refusals::noSuchMatch);
        if (record.getContentHash().isEmpty()) {
            return () -> new Match(record);
        }
        History history = database.journal().read(id, 0);
        Library.Pinned known = library.knownContent(record.getSetup(), record.getContentHash());
        Optional<byte[]> content =
                known == null ? database.content().pinned(record.getContentHash()) : Optional.empty();
        Optional<ClockRecord> clock =
                record.getTerms().hasTime() ? database.clocks().find(id) : Optional.empty();
        return () -> {
            Referee referee = known == null ? referee(library, record, content) : known.referee();
            Match match = Match.replay(record, history.parse(), referee, wallMillis);
            clock.ifPresent(
                    stored -> match.setClock(new ChessClock(record.getTerms().getTime(), stored)));
            return match;
        };
    }

    private static @Nullable Referee referee(Library library, MatchRecord record, Optional<byte[]> content) {
        try {
            return library.load(record.getSetup(), content.orElseThrow()).referee();
        } catch (RuntimeException e) {
            MatchLogging.about(
                    record.getId(), () -> LOG.error("The rules do not load, so the match cannot be played", e));
            return null;
        }
    }
}
