package dev.warptable.sdk;

import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.Table;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Step;
import dev.warptable.proto.Update;

/**
 * Builds a viewer's copy of a match from its updates, without running the rules. One thread applies updates, and any
 * thread may read the view.
 */
public final class MatchMirror {
    /** How an update fitted what came before it. */
    public enum Fit {
        /** The next step, or a snapshot that is no older than the view. Applied. */
        NEXT,
        /** An update with no changes, which repeats who must act. Dropped. */
        REMINDER,
        /** A step that was already applied. Dropped. */
        REPEAT,
        /** Steps before it are missing. Dropped. */
        GAP,
        /** A snapshot older than the view: the server has lost steps that it had shown. Applied. */
        ROLLBACK
    }

    private volatile MatchView view =
            new MatchView(Audience.SPECTATOR, 0, Table.EMPTY, Decision.getDefaultInstance(), null);

    /** The match as of the last update that was applied. */
    public MatchView view() {
        return view;
    }

    /** Sets the seat whose view this is. A mirror starts as a spectator's. */
    public void sitAt(int seat) {
        MatchView now = view;
        if (seat != now.seat()) {
            view = new MatchView(seat, now.sequence(), now.table(), now.decision(), now.result());
        }
    }

    /** Applies the update if it is the next or a rollback, and returns how it fitted. */
    public Fit apply(Update update) {
        MatchView before = view;
        Fit fit = fit(update, before.sequence());
        if (fit == Fit.NEXT || fit == Fit.ROLLBACK) {
            Step step = update.getStep();
            view = new MatchView(
                    before.seat(),
                    update.getSequence(),
                    (update.getSnapshot() ? Table.EMPTY : before.table()).apply(step),
                    step.getDecision(),
                    step.hasResult() ? step.getResult() : null);
        }
        return fit;
    }

    private static Fit fit(Update update, int sequence) {
        int ahead = update.getSequence() - sequence;
        if (update.getSnapshot()) {
            return ahead < 0 ? Fit.ROLLBACK : Fit.NEXT;
        }
        if (ahead > 0) {
            return ahead == 1 ? Fit.NEXT : Fit.GAP;
        }
        Step step = update.getStep();
        boolean empty = step.getEventsCount() + step.getChangedCount() + step.getRemovedCount() == 0;
        return ahead == 0 && empty ? Fit.REMINDER : Fit.REPEAT;
    }
}
