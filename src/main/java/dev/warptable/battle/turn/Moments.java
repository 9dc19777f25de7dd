package dev.warptable.battle.turn;

import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Trigger;

/** The moments of a turn at which special rules go off and the Active player may use abilities. */
final class Moments {
    private Moments() {}

    /** Sets off the step for each unit, and then opens the window. */
    static void reach(Battle battle, Step step, Trigger window) {
        Triggers.fireForEach(battle, step);
        ReactionWindows.open(battle, window, 0);
    }

    /** Whether anything in the match can happen then. */
    static boolean matters(Battle battle, Step step, Trigger window) {
        return HooksInPlay.include(battle, step)
                || !battle.callbacks().windowActions(window).isEmpty();
    }

    /** The seat counts as the Active player's while it decides. */
    static void prepare(Battle battle, int seat) {
        if (!battle.lineup().casters(seat, Trigger.TRIGGER_BEFORE_BATTLE).isEmpty()) {
            battle.put(battle.turn().toBuilder().setActiveSeat(seat));
            ReactionWindows.open(battle, Trigger.TRIGGER_BEFORE_BATTLE, 0);
        }
    }
}
