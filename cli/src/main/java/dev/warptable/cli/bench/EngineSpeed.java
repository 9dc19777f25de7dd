package dev.warptable.cli.bench;

import dev.warptable.proto.Answer;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * How fast the rules play whole matches on the calling thread. The rates include the bot's thinking; the percentiles are
 * of one command alone, from its answer to its encoded step.
 */
public record EngineSpeed(
        long decisions,
        long matches,
        double decisionsPerSecond,
        double perCpuSecond,
        double p50Millis,
        double p99Millis,
        long bytesPerStep,
        @Nullable ForkSpeed fork) {
    public static EngineSpeed measure(LocalMatch opening, Bot bot, int warmUpSeconds, int seconds, boolean forks) {
        SplittableRandom seeds = new SplittableRandom(0);
        play(opening, bot, seeds, warmUpSeconds);
        EngineSpeed speed = play(opening, bot, seeds, seconds);
        return forks ? speed.with(ForkSpeed.measure(opening, bot)) : speed;
    }

    private EngineSpeed with(ForkSpeed measured) {
        return new EngineSpeed(
                decisions, matches, decisionsPerSecond, perCpuSecond, p50Millis, p99Millis, bytesPerStep, measured);
    }

    private static EngineSpeed play(LocalMatch opening, Bot bot, SplittableRandom seeds, int seconds) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Histogram nanos = new Histogram(2);
        long cpu = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        long matches = 0;
        long bytes = 0;
        do {
            LocalMatch match = opening.fork(seeds.nextLong());
            while (!match.state().isOver()) {
                Answer answer = bot.decide(match.situation());
                long asked = System.nanoTime();
                bytes += match.answer(answer).toByteString().size();
                nanos.recordValue(System.nanoTime() - asked);
            }
            matches++;
        } while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds));
        long decisions = nanos.getTotalCount();
        return new EngineSpeed(
                decisions,
                matches,
                decisions * 1e9 / (System.nanoTime() - start),
                decisions * 1e9 / Math.max(1, threads.getCurrentThreadCpuTime() - cpu),
                nanos.getValueAtPercentile(50) / 1e6,
                nanos.getValueAtPercentile(99) / 1e6,
                bytes / Math.max(1, decisions),
                null);
    }
}
