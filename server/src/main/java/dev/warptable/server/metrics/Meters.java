package dev.warptable.server.metrics;

import dev.warptable.proto.RefusalCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** The meters that nothing else makes as the server starts. */
public final class Meters {
    public static final String SLOW_CONNECTIONS = "warptable.connections.slow";
    public static final String FORWARDED_REQUESTS = "warptable.requests.forwarded";
    public static final String PAIRING = "warptable.pairing";

    private Meters() {}

    /** An alert on a series' increase misses its first event unless the series was there before, at zero. */
    public static void registerRare(MeterRegistry meters) {
        meters.counter(SLOW_CONNECTIONS);
        meters.counter(FORWARDED_REQUESTS);
        meters.timer(PAIRING);
        for (RefusalCode code : RefusalCode.values()) {
            if (code != RefusalCode.UNRECOGNIZED && code != RefusalCode.REFUSAL_CODE_UNSPECIFIED) {
                refusals(meters, code);
            }
        }
    }

    public static Counter refusals(MeterRegistry meters, RefusalCode code) {
        return meters.counter("warptable.refusals", "code", code.name());
    }
}
