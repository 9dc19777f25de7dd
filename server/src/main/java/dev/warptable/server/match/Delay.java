package dev.warptable.server.match;

import dev.warptable.engine.state.MatchState;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** The steps that spectators may not see yet, and the match as they know it. */
final class Delay {
    private record Held(long dueMillis, Change change) {}

    private final long millis;
    private final Queue<Held> held = new ArrayDeque<>();
    private MatchState shown;

    Delay(int seconds, MatchState beginning) {
        this.millis = seconds * 1000L;
        this.shown = beginning;
    }

    void hold(Change change) {
        held.add(new Held(change.entry().getAtMillis() + millis, change));
    }

    /** Lets go of each step that is old enough, and of all once the match is over. */
    void release(long wallMillis, boolean over, Consumer<Broadcast> show) {
        while (!held.isEmpty() && (over || held.element().dueMillis() <= wallMillis)) {
            Change change = held.remove().change();
            shown = change.after();
            show.accept(change.broadcast());
        }
    }

    MatchState shown() {
        return shown;
    }
}
