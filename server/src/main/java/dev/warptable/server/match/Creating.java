package dev.warptable.server.match;

import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Role;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Terms;
import dev.warptable.server.clock.TimeControls;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.Token;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;

/** A new match: its terms, its dice secrets and, unless an organiser hosts it for others, its first seat. */
final class Creating {
    private static final int LONGEST_DELAY_SECONDS = 3600;
    private static final int INVITATION_DIGITS = 32;

    private Creating() {}

    /** @param stored gets the id of a match that is stored but not yet shown: a hosted one, or a retried request's */
    static CompletableFuture<?> create(Shard shard, long id, Request request, CreateMatch create, LongConsumer stored) {
        if (create.getWithoutSeat() && !request.player().may(Role.ROLE_ORGANISER)) {
            throw Refusals.forbidden("Only an organiser may host a match without playing in it.");
        }
        MatchRecord.Builder record = open(shard, id, request, create);
        if (!shard.residents.makeRoom()) {
            throw shard.full();
        }
        Setup setup = create.getSetup();
        if (create.getWithoutSeat()) {
            return shard.onWorker(() -> shard.services.library().ruleset(setup).seats(setup))
                    .thenCompose(roles -> storeOnce(shard, request, database -> {
                        SeatTaking.enrol(shard, database, request.player().id(), id);
                        MatchContent.addPacks(database, record, setup, shard.services.limits());
                        database.matches().add(withSeats(record, roles));
                    }))
                    .thenAccept(earlier -> stored.accept(earlier == Ids.NONE ? id : earlier));
        }
        return SeatTaking.admit(shard, setup, create.getSeat(), create.getDocument())
                .thenCompose(admission -> SeatTaking.prepare(
                        shard,
                        new Match(withSeats(record, admission.roles())),
                        setup,
                        request,
                        create.getSeat(),
                        create.getDocument(),
                        SeatTaking.occupant(request.player(), ""),
                        admission))
                .thenCompose(taking -> storeOnce(shard, request, database -> {
                            MatchContent.addPacks(database, record, setup, shard.services.limits());
                            taking.write(database);
                        })
                        .thenAccept(earlier -> {
                            if (earlier == Ids.NONE) {
                                taking.show(shard.adopt(taking.apply()));
                            } else {
                                stored.accept(earlier);
                            }
                        }));
    }

    private static MatchRecord.Builder open(Shard shard, long id, Request request, CreateMatch create) {
        MatchRecord.Builder record = MatchRecord.newBuilder()
                .setId(id)
                .setSetup(MatchPacks.accepted(create.getSetup(), shard.services.library(), shard.services.limits()))
                .setStatus(MatchStatus.MATCH_STATUS_OPEN)
                .setCreator(request.player().id())
                .setCreatedBy(request.id())
                .setCreatedByFingerprint(request.fingerprint())
                .setHosted(create.getWithoutSeat())
                .addKeys(DiceKeys.fresh(shard.services))
                .setRestores(shard.services.store().restores())
                .setCreatedMillis(shard.wallMillis());
        if (create.hasTerms()) {
            record.setTerms(completed(create.getTerms()));
        }
        return create.getTerms().getByInvitation()
                ? record.setInvitation(Token.newSecret().substring(0, INVITATION_DIGITS))
                : record;
    }

    static Terms completed(Terms asked) {
        if (Integer.compareUnsigned(asked.getSpectatorDelaySeconds(), LONGEST_DELAY_SECONDS) > 0) {
            throw Refusals.limit("Spectators may be delayed by at most an hour.");
        }
        return asked.hasTime()
                ? asked.toBuilder()
                        .setTime(TimeControls.completed(asked.getTime()))
                        .build()
                : asked;
    }

    private static MatchRecord withSeats(MatchRecord.Builder record, List<String> roles) {
        roles.forEach(role -> record.addSeats(SeatRecord.newBuilder().setRole(role)));
        return record.build();
    }

    // One job looks and writes, so two copies of a request cannot both find nothing.
    private static CompletableFuture<Long> storeOnce(Shard shard, Request request, StoreLane.Write write) {
        return shard.store.submit(database -> {
            Optional<MatchRecord> earlier =
                    database.matches().createdBy(request.player().id(), request.id());
            if (earlier.isPresent()) {
                request.requireRetryOf(earlier.get().getCreatedByFingerprint());
                return earlier.get().getId();
            }
            int most = shard.limit(Limit.MATCHES);
            if (database.matches().countUnfinished() >= most) {
                throw Refusals.crowded("The server has its limit of " + most + " unfinished matches.");
            }
            write.run(database);
            return Ids.NONE;
        });
    }
}
