package dev.warptable.server.match.record;

import dev.warptable.server.store.id.Ids;
import org.slf4j.MDC;

/** Gives log lines the id of the match that they are about, as a field of their own. */
public final class MatchLogging {
    private static final String FIELD = "match";

    private MatchLogging() {}

    public static void about(long match, Runnable logs) {
        MDC.put(FIELD, Ids.text(match));
        try {
            logs.run();
        } finally {
            MDC.remove(FIELD);
        }
    }
}
