package dev.warptable.battle.turn;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.ClauseSearch;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Trigger;

/** The moments of a turn at which special rules go off and the Active player may use abilities. */
final class Moments {
    private Moments() {}

    /** Sets off the step for each unit on the table, the Active player's first. */
    static void fire(Battle battle, Step step) {
        if (ClauseSearch.isInPlay(battle, step)) {
            fire(battle, step, battle.activeSeat());
            fire(battle, step, battle.reactiveSeat());
        }
    }

    private static void fire(Battle battle, Step step, int seat) {
        for (UnitCard unit : battle.lineup().units(seat)) {
            if (step == Step.BATTLE_START ? !battle.standing(unit).isEmpty() : battle.onTable(unit)) {
                Triggers.fire(RuleContext.of(battle, unit), step);
            }
        }
    }

    /** The same, and then opens the window. */
    static void reach(Battle battle, Step step, Trigger window) {
        fire(battle, step);
        ReactionWindows.open(battle, window, 0);
    }

    /** Whether anything in the match can happen then. */
    static boolean matters(Battle battle, Step step, Trigger window) {
        return ClauseSearch.isInPlay(battle, step)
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
