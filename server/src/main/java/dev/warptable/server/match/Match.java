package dev.warptable.server.match;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnsafeByteOperations;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.dice.LuckTally;
import dev.warptable.engine.dice.MatchDice;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Step;
import dev.warptable.server.clock.ChessClock;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match as the store has it. It changes only after a commit, so whatever is read from it may be shown. */
final class Match {
    private final String id;
    private final AppliedRequests[] applied;
    private final long[] seatBytes;
    private LuckTally luck;
    private Map<Long, AppliedRequests> rulingsByJudge = Map.of();
    private MatchRecord record;
    private MatchState state;
    private @Nullable Referee referee;
    private @Nullable MatchDice dice;
    private @Nullable ChessClock clock;
    private @Nullable Delay delay;
    // Weak, so that it lasts only while it is on its way to someone.
    private volatile @Nullable WeakReference<Outgoing> publicSnapshot;
    private boolean damaged;
    private int entries;
    private long journalBytes;

    Match(MatchRecord record) {
        this.id = Ids.text(record.getId());
        this.record = record;
        this.state = MatchState.empty(record.getSeatsCount());
        this.luck = new LuckTally(record.getSeatsCount());
        this.applied = new AppliedRequests[record.getSeatsCount()];
        this.seatBytes = new long[record.getSeatsCount()];
        Arrays.setAll(applied, seat -> new AppliedRequests());
    }

    /** Applies stored outcomes and runs no rules. Without a referee, an unfinished match is halted. */
    static Match replay(MatchRecord record, List<Entry> journal, @Nullable Referee referee, long wallMillis) {
        Match match = new Match(record);
        match.referee = referee;
        for (Entry entry : journal) {
            Step step = stepOf(entry);
            MatchState after =
                    match.state.apply(entry.getRest().toBuilder().setStep(step).build());
            match.advance(new Change(
                    entry,
                    after,
                    match.luck.plus(step),
                    new Broadcast(match, step, entry.getStep().toByteArray(), after, null)));
            match.releaseDelayed(wallMillis, unseen -> {});
        }
        return match;
    }

    /** A match whose history cannot be read. It is halted and has no state, so it can only be ended. */
    static Match damaged(MatchRecord record) {
        Match match = new Match(record);
        match.damaged = true;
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
    Change prepare(Entry.Builder entry, Outcome outcome, @Nullable ChessClock next, long wallMillis) {
        MatchState after = state.apply(outcome);
        byte[] step = outcome.getStep().toByteArray();
        entry.setMatch(record.getId())
                .setNumber(entries + 1)
                .setStep(UnsafeByteOperations.unsafeWrap(step))
                .setRest(outcome.toBuilder().clearStep())
                .setDicePosition(state.diceCounter())
                .setAtMillis(wallMillis);
        for (int viewer = Audience.SPECTATOR; viewer < after.seats(); viewer++) {
            entry.addSequences(after.sequence(viewer));
        }
        return new Change(
                entry.build(),
                after,
                luck.plus(outcome.getStep()),
                new Broadcast(this, outcome.getStep(), step, after, next == null ? null : next.clocks()));
    }

    /** The record once this change, which has a result, is stored. */
    static MatchRecord concluded(MatchRecord before, Change last) {
        return before.toBuilder()
                .setStatus(MatchStatus.MATCH_STATUS_FINISHED)
                .setResult(last.broadcast().step().getResult())
                .addAllLuck(last.luck().report())
                .build();
    }

    void advance(Change change) {
        Entry entry = change.entry();
        state = change.after();
        entries++;
        journalBytes += entry.getSerializedSize();
        luck = change.luck();
        if (entry.getJudge() != Ids.NONE) {
            rulingsByJudge = rulingsByJudge.isEmpty() ? new HashMap<>() : rulingsByJudge;
            rulingsByJudge
                    .computeIfAbsent(entry.getJudge(), judge -> new AppliedRequests())
                    .add(entry.getRequestId(), entry.getFingerprint());
        } else if (entry.getRequestId() != 0) {
            applied[entry.getSeat()].add(entry.getRequestId(), entry.getFingerprint());
            seatBytes[entry.getSeat()] += entry.getSerializedSize();
        }
        if (delay != null) {
            delay.hold(change);
        } else if (record.getTerms().getSpectatorDelaySeconds() > 0) {
            delay = new Delay(record.getTerms().getSpectatorDelaySeconds(), state);
        }
    }

    void releaseDelayed(long wallMillis, Consumer<Broadcast> show) {
        if (delay != null) {
            delay.release(wallMillis, isFinished(), show);
        }
    }

    void setRecord(MatchRecord stored) {
        record = stored;
        dice = null;
    }

    void setReferee(Referee bound) {
        referee = bound;
    }

    void setClock(@Nullable ChessClock stored) {
        clock = stored;
    }

    /** Null unless the match is timed and in play. */
    @Nullable
    ChessClock clock() {
        return clock;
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
        requireUndamaged();
        if (referee == null || isHalted()) {
            throw Refusals.halted();
        }
        return referee;
    }

    /** Each seat's victory points in a state of this match. Empty if its rules do not load. */
    List<Integer> scores(MatchState at) {
        return referee == null ? List.of() : referee.scores(at);
    }

    void requireUndamaged() {
        if (damaged) {
            throw new RefusedException(
                    RefusalCode.REFUSAL_CODE_SERVER_FAULT,
                    "This match's stored history is damaged. "
                            + (isFinished() ? "Its result stands." : "It can be conceded, or ended by a judge."));
        }
    }

    void requireUnfinished() {
        if (isFinished()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_MATCH_OVER, "The match is over.");
        }
    }

    MatchDice dice() {
        if (dice == null) {
            dice = DiceKeys.dice(record);
        }
        return dice;
    }

    String id() {
        return id;
    }

    /** As it is shown: a match whose rules do not load is halted only until they do. */
    MatchRecord record() {
        return referee == null && record.getStatus() == MatchStatus.MATCH_STATUS_LIVE
                ? record.toBuilder().setStatus(MatchStatus.MATCH_STATUS_HALTED).build()
                : record;
    }

    MatchRecord stored() {
        return record;
    }

    MatchState state() {
        return state;
    }

    MatchState stateFor(Viewer viewer) {
        return viewer.delayed() && delay != null ? delay.shown() : state;
    }

    /**
     * Whether the request is a retry. It is refused if a different one had its id.
     *
     * @param seat {@link Audience#SPECTATOR} for a judge's request
     */
    boolean hasApplied(int seat, Request request) {
        AppliedRequests earlier =
                seat == Audience.SPECTATOR ? rulingsByJudge.get(request.player().id()) : applied[seat];
        return earlier != null && earlier.contains(request);
    }

    /** One message for all the spectators who ask at this sequence number, however many are queued. */
    Outgoing publicSnapshot(int sequence, Supplier<Outgoing> make) {
        WeakReference<Outgoing> last = publicSnapshot;
        Outgoing snapshot = last == null ? null : last.get();
        if (snapshot == null || snapshot.message().getUpdate().getSequence() != sequence) {
            snapshot = make.get();
            publicSnapshot = new WeakReference<>(snapshot);
        }
        return snapshot;
    }

    long journalBytes() {
        return journalBytes;
    }

    /** The part of the journal that the seat's own requests have filled. */
    long journalBytes(int seat) {
        return seatBytes[seat];
    }

    boolean hasBegun() {
        return entries > 0 || damaged;
    }

    boolean isDamaged() {
        return damaged;
    }

    boolean isHalted() {
        return record().getStatus() == MatchStatus.MATCH_STATUS_HALTED;
    }

    boolean isFinished() {
        return record.getStatus() == MatchStatus.MATCH_STATUS_FINISHED;
    }
}
