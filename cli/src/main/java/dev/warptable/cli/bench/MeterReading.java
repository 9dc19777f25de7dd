package dev.warptable.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The meters at one moment. Processor times are in seconds, and not a number where they cannot be read. */
record MeterReading(long nanos, long commands, double serverCpu, double loadCpu, double machineCpu) {
    private static final Path LINUX_CPU_TIMES = Path.of("/proc/stat");
    private static final double LINUX_TICKS_PER_SECOND = 100;

    static MeterReading now(RunningTotals score, @Nullable ProcessHandle server) {
        return new MeterReading(
                System.nanoTime(),
                score.commands.sum(),
                server == null ? Double.NaN : cpuSeconds(server),
                cpuSeconds(ProcessHandle.current()),
                server == null ? Double.NaN : machineSeconds());
    }

    Figures.Speed since(MeterReading before, Histogram micros) {
        double seconds = (nanos - before.nanos) / 1e9;
        double done = (double) (commands - before.commands);
        double server = serverCpu - before.serverCpu;
        double load = loadCpu - before.loadCpu;
        return new Figures.Speed(
                Math.round(done / seconds * 10) / 10.0,
                micros.getValueAtPercentile(50) / 1e3,
                micros.getValueAtPercentile(99) / 1e3,
                micros.getMaxValue() / 1e3,
                known(Math.rint(done / server)),
                known(server / seconds),
                known(load / seconds),
                known((machineCpu - before.machineCpu - server - load) / seconds));
    }

    private static @Nullable Double known(double value) {
        return Double.isFinite(value) ? Math.round(value * 100) / 100.0 : null;
    }

    private static double cpuSeconds(ProcessHandle process) {
        return process.info()
                .totalCpuDuration()
                .map(time -> time.toNanos() / 1e9)
                .orElse(Double.NaN);
    }

    /** User, nice, system, interrupt and stolen time, over all cores. */
    private static double machineSeconds() {
        try (Stream<String> lines = Files.lines(LINUX_CPU_TIMES)) {
            String[] fields = lines.findFirst().orElseThrow().split(" +", -1);
            return IntStream.of(1, 2, 3, 6, 7, 8)
                            .mapToDouble(field -> Double.parseDouble(fields[field]))
                            .sum()
                    / LINUX_TICKS_PER_SECOND;
        } catch (IOException notLinux) {
            return Double.NaN;
        }
    }
}
