package dev.warptable.server.match;

import com.google.protobuf.ByteString;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Document;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Step;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.EncodedEntry;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One seat being taken, by a creator or a joiner. Taking the last pins the content and begins the match. */
final class SeatTaking {
    private record Beginning(
            Library.Pinned pinned, Change change, @Nullable ChessClock clock) {}

    private final Shard shard;
    private final Match match;
    private final Request request;
    private final int seat;
    private final ByteString upload;
    private MatchRecord record;
    private @Nullable Beginning beginning;

    private SeatTaking(Shard shard, Match match, Request request, int seat, ByteString upload, MatchRecord record) {
        this.shard = shard;
        this.match = match;
        this.request = request;
        this.seat = seat;
        this.upload = upload;
        this.record = record;
    }

    static CompletableFuture<Library.Admission> admit(Shard shard, Setup setup, int seat, Document document) {
        Library library = shard.services.library();
        Library.Admission known = library.knownAdmission(setup, seat, document);
        return known == null
                ? shard.onWorker(() -> library.admit(setup, seat, document))
                : CompletableFuture.completedFuture(known);
    }

    static SeatRecord occupant(Player player, String entropy) {
        return SeatRecord.newBuilder()
                .setPlayer(player.id())
                .setPlayerName(player.name())
                .setUsername(player.username())
                .setEntropy(entropy)
                .build();
    }

    /** Works it all out, and changes nothing. The setup is the match's, with its packs' content. */
    static CompletableFuture<SeatTaking> prepare(
            Shard shard,
            Match match,
            Setup whole,
            Request request,
            int seat,
            Document document,
            SeatRecord occupant,
            Library.Admission admission) {
        MatchRecord.Builder record = match.record().toBuilder();
        record.getSeatsBuilder(seat)
                .mergeFrom(occupant)
                .setBrought(admission.title())
                .setDocumentName(document.getName())
                .setDocumentHash(admission.hash())
                .setSeatedBy(request.id())
                .setSeatedByFingerprint(request.fingerprint());
        SeatTaking taking = new SeatTaking(shard, match, request, seat, document.getContent(), record.build());
        return MatchInfos.viewer(taking.record, Ids.NONE) != Audience.SPECTATOR
                ? CompletableFuture.completedFuture(taking)
                : taking.pin(whole)
                        .thenCompose(pinned -> shard.begin(pinned.referee(), taking.record)
                                .thenApply(outcome -> taking.begin(pinned, outcome)));
    }

    private CompletableFuture<Library.Pinned> pin(Setup whole) {
        Library library = shard.services.library();
        MatchRecord full = record;
        Library.Pinned known = library.knownLineup(full);
        if (known != null) {
            return CompletableFuture.completedFuture(known);
        }
        return shard.store
                .submit(database -> database.content().uploads(full.getId()))
                .thenCompose(stored -> {
                    Map<Integer, ByteString> uploads = new HashMap<>(stored);
                    uploads.put(seat, upload);
                    return shard.onWorker(() -> library.pin(full, whole, uploads));
                });
    }

    private SeatTaking begin(Library.Pinned pinned, Outcome outcome) {
        int version = shard.services.library().ruleset(record.getSetup()).version();
        Step first = outcome.getStep();
        ChessClock clock = Timekeeping.start(shard, record, first);
        Change change = match.prepare(Entry.newBuilder().setRulesVersion(version), outcome, clock, shard.wallMillis());
        beginning = new Beginning(pinned, change, clock);
        record = record.toBuilder()
                .setStatus(MatchStatus.MATCH_STATUS_LIVE)
                .setRulesVersion(version)
                .setContentHash(pinned.hash())
                .setConfidants(pinned.referee().confidants())
                .build();
        if (first.hasResult()) {
            record = Match.concluded(record, change);
        }
        return this;
    }

    /** Makes the match one of the player's. On the store's thread. */
    static void enrol(Shard shard, Database database, long player, long match) throws SQLException {
        int most = shard.limit(Limit.MATCHES_PER_PLAYER);
        if (database.matches().countUnfinished(player) >= most) {
            throw Refusals.limit("You have seats in " + most + " unfinished matches. Finish or concede one first.");
        }
        database.matches().addSeat(player, match);
    }

    /** On the store's thread. */
    void write(Database database) throws SQLException {
        if (!isForBot()) {
            enrol(shard, database, request.player().id(), record.getId());
        }
        boolean creating = !record.getHosted() && record.getSeats(seat).getPlayer() == record.getCreator();
        if (creating) {
            database.matches().add(record);
        }
        if (!creating || beginning != null) {
            database.matches().update(record);
        }
        if (beginning != null) {
            if (beginning.clock() != null || BotSeats.any(record)) {
                Timekeeping.write(
                                shard,
                                record,
                                beginning.clock(),
                                beginning.change().after().decision())
                        .run(database);
            }
            MatchContent.begin(
                    database,
                    record,
                    beginning.pinned().body(),
                    request.player().id(),
                    shard.services.limits());
            database.journal().append(new EncodedEntry(beginning.change().entry()));
            if (record.hasResult()) {
                database.journal().fold(record.getId());
            }
        } else if (!upload.isEmpty()) {
            MatchContent.addUpload(
                    database, record.getId(), seat, request.player().id(), upload, shard.services.limits());
        }
    }

    private boolean isForBot() {
        return BotSeats.isBot(record.getSeats(seat));
    }

    /** Once it is stored. */
    Match apply() {
        match.setRecord(record);
        if (beginning != null) {
            shard.milestones.begun(record);
            match.setReferee(beginning.pinned().referee());
            match.advance(beginning.change());
            match.setClock(beginning.clock());
        }
        return match;
    }

    void show(MatchHost host) {
        request.reply(MatchInfos.message(record, request.player().id()));
        if (!isForBot()) {
            host.watchers.add(request.peer(), request.player(), new Viewer(seat, false));
        }
        host.watchers.reseat(record);
        host.watchers.tell(record, request.peer());
        if (beginning != null) {
            host.watchers.show(beginning.change().broadcast(), null);
        }
        if (match.isFinished()) {
            host.finish();
        }
    }
}
