package dev.warptable.server.match.context;

import dev.warptable.server.match.record.MatchLogging;
import dev.warptable.server.store.records.MatchRecord;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts and logs each match's beginning and end, and counts commands and halts. */
public final class MatchMetrics {
    private static final Logger LOG = LoggerFactory.getLogger(MatchMetrics.class);

    private final Counter commands;
    private final Counter begun;
    private final Counter finished;
    private final Counter halted;

    public MatchMetrics(MeterRegistry meters) {
        commands = meters.counter("warptable.commands");
        begun = meters.counter("warptable.matches.begun");
        finished = meters.counter("warptable.matches.finished");
        halted = meters.counter("warptable.matches.halted");
    }

    public void begun(MatchRecord record) {
        begun.increment();
        if (LOG.isDebugEnabled()) {
            MatchLogging.about(
                    record.getId(),
                    () -> LOG.debug("A match of {} has begun", record.getSetup().getRuleset()));
        }
    }

    /** A command, a timeout or a notice has been stored. */
    public void committed() {
        commands.increment();
    }

    public void halted() {
        halted.increment();
    }

    public void finished(long match) {
        finished.increment();
        if (LOG.isDebugEnabled()) {
            MatchLogging.about(match, () -> LOG.debug("A match has ended"));
        }
    }
}
