package dev.warptable.server.match;

import dev.warptable.server.limits.Meters;
import dev.warptable.server.store.records.MatchRecord;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts and logs each match's beginning and end, and counts those that halt. */
final class Milestones {
    private static final Logger LOG = LoggerFactory.getLogger(Milestones.class);

    private final Counter begun;
    private final Counter finished;
    private final Counter halted;

    Milestones(MeterRegistry meters) {
        begun = meters.counter("warptable.matches.begun");
        finished = meters.counter("warptable.matches.finished");
        halted = meters.counter(Meters.HALTED_MATCHES);
    }

    void begun(MatchRecord record) {
        begun.increment();
        if (LOG.isDebugEnabled()) {
            MatchLogging.about(
                    record.getId(),
                    () -> LOG.debug("A match of {} has begun", record.getSetup().getRuleset()));
        }
    }

    void halted() {
        halted.increment();
    }

    void finished(long match) {
        finished.increment();
        if (LOG.isDebugEnabled()) {
            MatchLogging.about(match, () -> LOG.debug("A match has ended"));
        }
    }
}
