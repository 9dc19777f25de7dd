package dev.warptable.cli.bench;

import dev.warptable.engine.RandomAnswers;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.LocalMatch;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** How fast the rules play whole matches of uniformly random answers, on the calling thread. */
public record EngineSpeed(long decisions, long matches, double decisionsPerSecond, double perCpuSecond) {
    public static EngineSpeed measure(Setup setup, int warmUpSeconds, int seconds) {
        LocalMatch opening = LocalMatch.start(setup, 0);
        SplittableRandom random = new SplittableRandom(0);
        play(opening, random, warmUpSeconds);
        return play(opening, random, seconds);
    }

    private static EngineSpeed play(LocalMatch opening, SplittableRandom random, int seconds) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long cpu = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        long decisions = 0;
        long matches = 0;
        do {
            LocalMatch match = opening.fork(random.nextLong());
            for (; !match.state().isOver(); decisions++) {
                match.answer(RandomAnswers.to(match.state().decision(), random));
            }
            matches++;
        } while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds));
        return new EngineSpeed(
                decisions,
                matches,
                decisions * 1e9 / (System.nanoTime() - start),
                decisions * 1e9 / Math.max(1, threads.getCurrentThreadCpuTime() - cpu));
    }
}
