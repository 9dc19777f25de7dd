package dev.warptable.server.match;

import dev.warptable.engine.dice.MatchDice;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.DiceKey;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Notice;
import dev.warptable.proto.NoticeKind;
import dev.warptable.server.limits.Texts;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;

/** The secrets of a match's dice, and who may see them. */
final class DiceKeys {
    private static final int LONGEST_ENTROPY = 64;

    private DiceKeys() {}

    static DiceKey fresh(Services services) {
        String secret = HexFormat.of().formatHex(services.diceSecrets().get());
        String hidden = HexFormat.of().formatHex(services.diceSecrets().get());
        return DiceKey.newBuilder()
                .setSecret(secret)
                .setCommitment(MatchDice.commitment(secret))
                .setHiddenSecret(hidden)
                .setHiddenCommitment(MatchDice.commitment(hidden))
                .build();
    }

    static DiceKey current(MatchRecord record) {
        return record.getKeys(record.getKeysCount() - 1);
    }

    static MatchDice dice(MatchRecord record) {
        DiceKey key = current(record);
        return new MatchDice(
                key.getSecret(),
                key.getHiddenSecret(),
                record.getSeatsList().stream().map(SeatRecord::getEntropy).toList());
    }

    static DiceKey shown(DiceKey key, MatchRecord record, int viewer) {
        if (record.getStatus() != MatchStatus.MATCH_STATUS_FINISHED) {
            return key.toBuilder().clearSecret().clearHiddenSecret().build();
        }
        return Audience.includes(record.getConfidants(), viewer)
                ? key
                : key.toBuilder().clearHiddenSecret().build();
    }

    static String checkedEntropy(String entropy) {
        return Texts.checked("Entropy", entropy, LONGEST_ENTROPY);
    }

    /** A match in a backup may since have ended, and then its secrets are known. */
    static boolean isStale(Match match, Services services) {
        return match.stored().getRestores() < services.store().restores() && !match.isFinished() && !match.isDamaged();
    }

    /**
     * Whether a client has seen steps that the store has lost, and so knows rolls that are yet to come. Steps can be
     * lost only while this server is not connected, so a false claim can change the keys once at most.
     */
    static boolean areForeseen(Match match, int viewer, int seenSequence, Services services) {
        MatchRecord record = match.stored();
        long keyed = Math.max(record.getCreatedMillis(), record.getRekeyedMillis());
        return seenSequence > match.state().sequence(viewer)
                && keyed < services.store().connectedMillis()
                && !match.isFinished();
    }

    static CompletableFuture<?> rekey(MatchHost host, Match match) {
        Services services = host.shard.services;
        DiceKey key = fresh(services);
        MatchRecord.Builder record = match.stored().toBuilder()
                .setRestores(services.store().restores())
                .setRekeyedMillis(host.shard.wallMillis());
        if (!match.hasBegun()) {
            // Entropy counts only if it follows the commitment.
            record.getSeatsBuilderList().forEach(SeatRecord.Builder::clearEntropy);
            MatchRecord open = record.clearKeys().addKeys(key).build();
            return host.store(database -> database.matches().update(open), () -> {
                match.setRecord(open);
                host.watchers.tell(open, null);
            });
        }
        Notice.Builder notice = Notice.newBuilder()
                .setKind(NoticeKind.NOTICE_KIND_REKEYED)
                .setCommitment(key.getCommitment())
                .setText("The server has gone back to an earlier copy of its data, so the dice have a new secret.");
        return new Commit(host, match).changing(record.addKeys(key).build()).announce(notice, null);
    }
}
