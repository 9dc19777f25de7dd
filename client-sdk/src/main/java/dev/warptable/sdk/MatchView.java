package dev.warptable.sdk;

import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.Table;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Result;
import org.jspecify.annotations.Nullable;

/**
 * All that one viewer knows of a match at one moment. Immutable, so it may be kept or passed to another thread.
 *
 * @param seat the viewer's seat, or {@link Audience#SPECTATOR}
 * @param sequence how many steps the viewer has been shown; zero before the match begins
 * @param decision what the match waits on; its id is zero before the beginning and after the end
 * @param result null until the match is over
 */
public record MatchView(
        int seat,
        int sequence,
        Table table,
        Decision decision,
        @Nullable Result result) {

    /** Whether every seat is taken and play has started. */
    public boolean hasBegun() {
        return sequence > 0;
    }

    /** Whether the match has a result. */
    public boolean isOver() {
        return result != null;
    }

    /** Whether the pending decision is this viewer's. */
    public boolean mustAct() {
        return decision.getId() != 0 && decision.getSeat() == seat;
    }
}
