package dev.warptable.battle.state;

import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Trigger;

/** A power or a reaction that a player may use when a reaction window opens. */
public interface WindowAction {
    /** Adds its options. The cause is the attack, the cast or the moving unit, or zero. */
    void offer(Battle battle, Trigger trigger, int cause, Offers offers);

    /** Is called as the window opens, before anything is offered. */
    default void opened(Battle battle, Trigger trigger) {}

    boolean owns(String verb);

    /** Carries out one of its options. The window opens again afterwards, unless this stops the flow. */
    void take(Battle battle, int cause, Choice choice);
}
