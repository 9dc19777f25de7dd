package dev.warptable.cli.bench;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Checkpoint;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import dev.warptable.sdk.Situation;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/**
 * What looking ahead costs, as a mean over every decision of one match.
 *
 * @param nanos for one fork in process
 * @param bytes of the state that a remote bot fetches once for a decision
 * @param restoreMicros for it to parse and restore that
 */
public record ForkSpeed(double nanos, long bytes, double restoreMicros) {
    private static final long ROUND_NANOS = 250_000_000;
    private static final int KEPT = 64;

    /** The ruleset must allow forks. */
    public static ForkSpeed measure(LocalMatch opening, Bot bot) {
        List<Situation> decisions = new ArrayList<>();
        List<ByteString> sent = new ArrayList<>();
        for (LocalMatch match = opening.fork(0); !match.state().isOver(); match.advance(bot)) {
            decisions.add(match.situation());
            sent.add(match.situation().fork(0).state().checkpoint().toByteString());
        }
        return new ForkSpeed(
                nanosEach(decisions, situation -> situation.fork(1)),
                sent.stream().mapToLong(ByteString::size).sum() / sent.size(),
                nanosEach(sent, ForkSpeed::restore) / 1e3);
    }

    private static MatchState restore(ByteString bytes) {
        try {
            return MatchState.restore(Checkpoint.parseFrom(bytes));
        } catch (InvalidProtocolBufferException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of the last of three rounds. The results are kept, or the compiler could leave the work out. */
    private static <T> double nanosEach(List<T> inputs, Function<T, Object> work) {
        AtomicReferenceArray<Object> kept = new AtomicReferenceArray<>(KEPT);
        double each = 0;
        for (int round = 0; round < 3; round++) {
            long start = System.nanoTime();
            int count = 0;
            do {
                for (T input : inputs) {
                    kept.lazySet(count++ % KEPT, work.apply(input));
                }
            } while (System.nanoTime() - start < ROUND_NANOS);
            each = (double) (System.nanoTime() - start) / count;
        }
        return each;
    }
}
