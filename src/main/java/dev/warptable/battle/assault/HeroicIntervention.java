package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Trigger;

/** The reaction by which the Reactive player issues a challenge when the Active player has not. */
public final class HeroicIntervention implements WindowAction {
    private static final String VERB = "heroic-intervention";

    @Override
    public void offer(Battle battle, Trigger trigger, int combat, Offers offers) {
        for (ModelCard model : Challenges.champions(new Melee(battle, combat), battle.reactiveSeat())) {
            if (offers.allows(
                    VERB, model.id(), Reactions.whyNotInCombat(battle, battle.unitOf(model), Reactions.CORE_COST))) {
                offers.add(VERB, model.id(), "Heroic Intervention: challenge with " + model.shortTitle());
            }
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB);
    }

    @Override
    public void take(Battle battle, int combat, Choice choice) {
        ModelCard model = battle.lineup().model(choice.subject());
        battle.flow().stop();
        Reactions.declare(battle, battle.unitOf(model), "Heroic Intervention", Reactions.CORE_COST);
        Challenges.issue(new Melee(battle, combat), model);
    }
}
