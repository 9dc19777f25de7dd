package dev.warptable.server.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Arrays;

/** Timers with the same few buckets, so that Prometheus can give percentiles over several servers. */
public final class Latencies {
    private static final long[] BUCKET_MICROS = {
        250, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 1_000_000, 5_000_000
    };

    private Latencies() {}

    public static Timer timer(MeterRegistry meters, String name) {
        return Timer.builder(name)
                .serviceLevelObjectives(Arrays.stream(BUCKET_MICROS)
                        .mapToObj(micros -> Duration.ofNanos(micros * 1000))
                        .toArray(Duration[]::new))
                .register(meters);
    }
}
