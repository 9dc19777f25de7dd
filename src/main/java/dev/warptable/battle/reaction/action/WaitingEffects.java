package dev.warptable.battle.reaction.action;

import dev.warptable.battle.psychic.EffectQueue;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Trigger;

/** Lets the effects that have waited for a window happen, before anything is offered in it. */
public record WaitingEffects() implements WindowAction {
    @Override
    public void opened(Battle battle, Trigger trigger) {
        EffectQueue.resume(battle, trigger);
    }

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {}

    @Override
    public boolean owns(String verb) {
        return false;
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        throw new IllegalStateException("It has no options");
    }
}
