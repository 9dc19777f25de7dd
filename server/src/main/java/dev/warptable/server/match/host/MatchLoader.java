package dev.warptable.server.match.host;

import com.google.protobuf.ByteString;
import dev.warptable.engine.flow.Referee;
import dev.warptable.server.content.RulesetRegistry;
import dev.warptable.server.match.clock.ChessClock;
import dev.warptable.server.match.record.MatchLogging;
import dev.warptable.server.match.state.Match;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.journal.History;
import dev.warptable.server.store.records.ClockRecord;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.sql.DamagedRecordException;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a match from the store into memory. */
final class MatchLoader {
    private static final Logger LOG = LoggerFactory.getLogger(MatchLoader.class);

    private MatchLoader() {}

    static CompletableFuture<Match> load(Shard shard, long id) {
        return shard.inStore(database -> read(database, shard, id)).thenCompose(shard::onWorker);
    }

    /** Reads the bytes, and returns the slow part. */
    private static Supplier<Match> read(Database database, Shard shard, long id) throws SQLException {
        MatchRecord record =
                database.matches().eraseDeletedNames(database.matches().find(id).orElseThrow(Refusals::noSuchMatch));
        shard.services.store().readRestores(database);
        if (record.getContentHash().isEmpty()) {
            return () -> new Match(record);
        }
        try {
            return readPlay(database, shard.rulesets(), record, shard.wallMillis());
        } catch (DamagedRecordException damage) {
            return () -> damaged(record, damage);
        }
    }

    private static Supplier<Match> readPlay(
            Database database, RulesetRegistry rulesets, MatchRecord record, long wallMillis) throws SQLException {
        History history = database.journal().read(record.getId(), 0);
        RulesetRegistry.Pinned known = rulesets.knownContent(record.getSetup(), record.getContentHash());
        Optional<ByteString> content =
                known == null ? database.content().pinned(record.getContentHash()) : Optional.empty();
        Optional<ClockRecord> clock =
                record.getTerms().hasTime() ? database.clocks().find(record.getId()) : Optional.empty();
        return () -> {
            Referee referee = known == null ? referee(rulesets, record, content) : known.referee();
            try {
                Match match = whole(Match.replay(record, history.parse(), referee, wallMillis));
                clock.ifPresent(stored ->
                        match.setClock(new ChessClock(record.getTerms().getTime(), stored)));
                return match;
            } catch (DamagedRecordException damage) {
                return damaged(record, damage);
            }
        };
    }

    /** Only the record can tell that a match has lost all its entries, or the one that ended it. */
    private static Match whole(Match match) {
        boolean begun = match.stored().getRulesVersion() > 0;
        if (begun && (!match.hasBegun() || match.isFinished() != match.state().isOver())) {
            throw new DamagedRecordException("The history of match " + match.id() + ", at its end,", null);
        }
        return match;
    }

    private static Match damaged(MatchRecord record, DamagedRecordException damage) {
        MatchLogging.about(record.getId(), () -> LOG.error(damage.getMessage()));
        return Match.damaged(record);
    }

    private static @Nullable Referee referee(
            RulesetRegistry rulesets, MatchRecord record, Optional<ByteString> content) {
        try {
            return rulesets.load(record.getSetup(), content.orElseThrow().toByteArray())
                    .referee();
        } catch (RuntimeException e) {
            MatchLogging.about(
                    record.getId(), () -> LOG.error("The rules do not load, so the match cannot be played", e));
            return null;
        }
    }
}
