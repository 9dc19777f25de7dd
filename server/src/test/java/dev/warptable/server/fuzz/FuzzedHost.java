package dev.warptable.server.fuzz;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import dev.warptable.engine.Ruleset;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.support.SimulatedHost;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** A host for fuzzing. Anything that the server logs as a fault is a finding. */
final class FuzzedHost {
    // The store grows with every input.
    private static final int INPUTS_PER_HOST = 500;
    private static final List<Ruleset> RULES = Ruleset.installed();
    private static final List<ILoggingEvent> FAULTS = new ArrayList<>();

    private static SimulatedHost host;
    private static int inputs;

    static {
        var log = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("dev.warptable");
        var appender = new ch.qos.logback.core.read.ListAppender<ILoggingEvent>();
        appender.list = FAULTS;
        appender.start();
        log.addAppender(appender);
        log.setLevel(Level.WARN);
        log.setAdditive(false);
    }

    private FuzzedHost() {}

    static SimulatedHost next() throws SQLException, IOException {
        if (inputs++ % INPUTS_PER_HOST == 0) {
            if (host != null) {
                host.close();
            }
            host = new SimulatedHost(0, Limits.LOAD_TEST.with(Limit.PASSWORDS_PER_ADDRESS, 1_000_000), RULES);
        }
        return host;
    }

    static void requireNoFault() {
        if (!FAULTS.isEmpty()) {
            ILoggingEvent fault = FAULTS.get(0);
            FAULTS.clear();
            throw new AssertionError(
                    fault.getFormattedMessage(),
                    fault.getThrowableProxy() instanceof ch.qos.logback.classic.spi.ThrowableProxy proxy
                            ? proxy.getThrowable()
                            : null);
        }
    }
}
