package dev.warptable.battle.glossary;

import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.content.Names;

/** Puts the actions of a reaction into words, for an entry that has no text. */
final class ActionWording {
    private ActionWording() {}

    /** The words that follow the unit that acts. */
    static String of(ActionEffect action) {
        return deed(action)
                + (action.inner().isEmpty() ? "" : " (and then it " + EffectWording.of(action.inner()) + ")");
    }

    private static String deed(ActionEffect action) {
        if (action instanceof ActionEffect.Wait wait) {
            return "waits for '" + Names.of(wait.window()) + "'";
        } else if (action instanceof ActionEffect.Fire fire) {
            return (fire.volley() ? "fires a volley at " : "shoots at ")
                    + (fire.anyTarget() ? "any enemy" : "the enemy");
        } else if (action instanceof ActionEffect.Move move && move.toward() == null) {
            return "may move up to its " + move.stat() + (move.inRanks().isEmpty() ? "" : ", to close its ranks");
        } else if (action instanceof ActionEffect.Move advance) {
            return (advance.toward() == ActionEffect.Toward.MAY ? "may move up to its " : "moves its ") + advance.stat()
                    + " toward the enemy"
                    + (advance.within() == 0 ? "" : ", if that is within " + advance.within() + "\"");
        } else if (action instanceof ActionEffect.CounterCharge charge) {
            return charge.setUp() ? "makes a set-up move at the enemy" : "charges the enemy";
        } else if (action instanceof ActionEffect.StrikeNow strike) {
            return "strikes at once"
                    + (strike.only() == null ? "" : " with " + ConditionWording.weapons(strike.only()));
        } else if (action instanceof ActionEffect.Ambush) {
            return "comes out of Reserves beside the enemy";
        } else if (action instanceof ActionEffect.Spend) {
            return "may pay one more reaction point";
        } else if (action instanceof ActionEffect.Discount) {
            return "takes a point off the cost of the reaction";
        } else if (action instanceof ActionEffect.TakeWounds) {
            return "picks one model to take the fire group's wounds";
        } else if (action instanceof ActionEffect.DrawFire) {
            return "becomes the target of the attack";
        } else if (action instanceof ActionEffect.FreeAttacker) {
            return "lets an attacker that has lost its shot pick another target";
        } else if (action instanceof ActionEffect.Steady) {
            return "is spared the check, or its status";
        } else if (action instanceof ActionEffect.FightAgain) {
            return "has the combat fought again";
        }
        return "ignores the challenge of a lesser fighter";
    }
}
