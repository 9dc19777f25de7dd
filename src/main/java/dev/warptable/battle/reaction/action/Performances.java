package dev.warptable.battle.reaction.action;

import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.battle.state.Performance;

/** Finds what carries out each action of a reaction. */
public final class Performances {
    private Performances() {}

    /** The effect is an {@link ActionEffect}, and its target is the unit that acts. */
    public static Performance of(Battle battle, EffectUse use) {
        Effect effect = use.effect();
        Actor actor = new Actor(battle, use);
        if (effect instanceof ActionEffect.Fire fire) {
            return new Firing(actor, fire);
        } else if (effect instanceof ActionEffect.Move move) {
            return move.toward() == null ? new Moving(actor, move) : new Advancing(actor, move);
        } else if (effect instanceof ActionEffect.CounterCharge charge) {
            return new CounterCharging(actor, charge);
        } else if (effect instanceof ActionEffect.Ambush ambush) {
            return new Ambushing(actor, ambush);
        } else if (effect instanceof ActionEffect.StrikeNow strike) {
            return new Striking(actor, strike);
        } else if (effect instanceof ActionEffect.Spend spend) {
            return new Spending(actor, spend);
        } else if (effect instanceof ActionEffect.TakeWounds) {
            return new TakingWounds(actor);
        } else if (effect instanceof ActionEffect.DrawFire) {
            return new DrawingFire(actor);
        }
        return new Interruption(actor);
    }
}
