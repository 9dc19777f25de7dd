package dev.warptable.server.match.state;

import dev.warptable.engine.state.MatchState;
import dev.warptable.server.match.view.Broadcast;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** The steps that spectators may not see yet, and the match as they know it. */
final class SpectatorDelay {
    private record Held(long dueMillis, MatchChange change) {}

    private final long millis;
    private final Queue<Held> held = new ArrayDeque<>();
    private MatchState shown;

    SpectatorDelay(int seconds, MatchState beginning) {
        this.millis = seconds * 1000L;
        this.shown = beginning;
    }

    void hold(MatchChange change) {
        held.add(new Held(change.entry().getAtMillis() + millis, change));
    }

    /** Lets go of each step that is old enough, and of all once the match is over. */
    void release(long wallMillis, boolean over, Consumer<Broadcast> show) {
        while (!held.isEmpty() && (over || held.element().dueMillis() <= wallMillis)) {
            MatchChange change = held.remove().change();
            shown = change.after();
            show.accept(change.broadcast());
        }
    }

    MatchState shown() {
        return shown;
    }
}
