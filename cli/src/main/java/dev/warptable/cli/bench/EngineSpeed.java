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
        SlowestCommand slowest,
        @Nullable ForkSpeed fork) {
    private record Run(Histogram commandNanos, long matches, long bytes, long nanos, long cpuNanos) {}

    public static EngineSpeed measure(LocalMatch opening, Bot bot, int warmUpSeconds, int seconds, boolean forks) {
        SplittableRandom seeds = new SplittableRandom(0);
        play(opening, bot, seeds, warmUpSeconds);
        Run run = play(opening, bot, seeds, seconds);
        long decisions = run.commandNanos.getTotalCount();
        return new EngineSpeed(
                decisions,
                run.matches,
                decisions * 1e9 / run.nanos,
                decisions * 1e9 / Math.max(1, run.cpuNanos),
                run.commandNanos.getValueAtPercentile(50) / 1e6,
                run.commandNanos.getValueAtPercentile(99) / 1e6,
                run.bytes / Math.max(1, decisions),
                SlowestCommand.measure(opening, bot),
                forks ? ForkSpeed.measure(opening, bot) : null);
    }

    private static Run play(LocalMatch opening, Bot bot, SplittableRandom seeds, int seconds) {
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
        return new Run(nanos, matches, bytes, System.nanoTime() - start, threads.getCurrentThreadCpuTime() - cpu);
    }
}
