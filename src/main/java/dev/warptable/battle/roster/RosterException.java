package dev.warptable.battle.roster;

import java.util.Objects;
import java.util.function.Supplier;

/** A fault in a roster. {@link ArmyFiles}, which knows the file's name, turns it into a ContentException. */
final class RosterException extends RuntimeException {
    private final String place;
    private final String problem;

    RosterException(String problem) {
        this("", problem);
    }

    RosterException(String place, String problem) {
        super(problem);
        this.place = place;
        this.problem = problem;
    }

    /** Names the place in whatever the step refuses, be it the roster or the army's own limits. */
    static <T> T at(String place, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw new RosterException(place, Objects.requireNonNullElse(e.getMessage(), "a value is not allowed"));
        } catch (RosterException e) {
            throw new RosterException(place + (place.isEmpty() || e.place.isEmpty() ? "" : ", ") + e.place, e.problem);
        }
    }

    String place() {
        return place;
    }

    String problem() {
        return problem;
    }
}
