package dev.warptable.server.match;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnsafeByteOperations;
import dev.warptable.engine.Audience;
import dev.warptable.engine.MatchState;
import dev.warptable.engine.Referee;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Step;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match as the store has it. It changes only after a commit, so whatever is read from it may be shown. */
final class Match {
    private final String id;
    private final AppliedRequests[] applied;
    private MatchRecord record;
    private MatchState state;
    private @Nullable Referee referee;
    private @Nullable KeyedDice dice;
    private int entries;
    private long journalBytes;

    Match(MatchRecord record) {
        this.id = Ids.text(record.getId());
        this.record = record;
        this.state = MatchState.empty(record.getSeatsCount());
        this.applied = new AppliedRequests[record.getSeatsCount()];
        Arrays.setAll(applied, seat -> new AppliedRequests());
    }

    /** Applies stored outcomes and runs no rules. Without a referee, an unfinished match is halted. */
    static Match replay(MatchRecord record, List<Entry> journal, @Nullable Referee referee) {
        boolean unplayable = referee == null && record.getStatus() == MatchStatus.MATCH_STATUS_LIVE;
        Match match = new Match(
                unplayable
                        ? record.toBuilder()
                                .setStatus(MatchStatus.MATCH_STATUS_HALTED)
                                .build()
                        : record);
        match.referee = referee;
        for (Entry entry : journal) {
            if (entry.getNumber() != match.entries + 1) {
                throw new IllegalStateException("Match " + match.id + " has no entry " + (match.entries + 1));
            }
            Outcome outcome = entry.getRest().toBuilder().setStep(stepOf(entry)).build();
            match.advance(entry, match.state.apply(outcome));
        }
        return match;
    }

    static Step stepOf(Entry entry) {
        try {
            return Step.parseFrom(entry.getStep());
        } catch (InvalidProtocolBufferException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Completes the entry with the outcome. The match stays as it is until {@link #advance}. */
    Change prepare(Entry.Builder entry, Outcome outcome) {
        MatchState after = state.apply(outcome);
        byte[] step = outcome.getStep().toByteArray();
        entry.setMatch(record.getId())
                .setNumber(entries + 1)
                .setStep(UnsafeByteOperations.unsafeWrap(step))
                .setRest(outcome.toBuilder().clearStep())
                .setAtMillis(System.currentTimeMillis());
        for (int viewer = Audience.SPECTATOR; viewer < after.seats(); viewer++) {
            entry.addSequences(after.sequence(viewer));
        }
        return new Change(entry.build(), after, new Broadcast(this, outcome.getStep(), step, after));
    }

    void advance(Entry entry, MatchState after) {
        state = after;
        entries++;
        journalBytes += entry.getSerializedSize();
        if (entry.hasCommand()) {
            applied[entry.getSeat()].add(entry.getRequestId());
        }
    }

    void setRecord(MatchRecord stored) {
        record = stored;
    }

    void setReferee(Referee bound) {
        referee = bound;
    }

    /** Null before the match begins, and when its content no longer loads. */
    @Nullable
    Referee referee() {
        return referee;
    }

    /** For a command or a query, which need a match that has begun and rules that work. */
    Referee workingReferee() {
        if (!hasBegun()) {
            throw isFinished()
                    ? new RefusedException(RefusalCode.REFUSAL_CODE_MATCH_OVER, "The match was called off.")
                    : new RefusedException(
                            RefusalCode.REFUSAL_CODE_NOT_STARTED, "The match begins when every seat is taken.");
        }
        if (referee == null || isHalted()) {
            throw halted();
        }
        return referee;
    }

    static RefusedException halted() {
        return new RefusedException(
                RefusalCode.REFUSAL_CODE_HALTED, "The rules have failed in this match. It can still be conceded.");
    }

    KeyedDice dice() {
        if (dice == null) {
            dice = new KeyedDice(record.getDiceSecret().toByteArray());
        }
        return dice;
    }

    String id() {
        return id;
    }

    MatchRecord record() {
        return record;
    }

    MatchState state() {
        return state;
    }

    int viewer(Request request) {
        return MatchInfos.viewer(record, request.player().id());
    }

    boolean hasApplied(int seat, Request request) {
        return applied[seat].contains(request.id());
    }

    long journalBytes() {
        return journalBytes;
    }

    boolean hasBegun() {
        return entries > 0;
    }

    boolean isHalted() {
        return record.getStatus() == MatchStatus.MATCH_STATUS_HALTED;
    }

    boolean isFinished() {
        return record.getStatus() == MatchStatus.MATCH_STATUS_FINISHED;
    }
}
