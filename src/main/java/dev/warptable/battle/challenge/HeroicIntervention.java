package dev.warptable.battle.challenge;

import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Trigger;

/** The reaction by which the Reactive player issues a challenge when the Active player has not. */
public record HeroicIntervention(PowerCard card) implements WindowAction {

    @Override
    public void offer(Battle battle, Trigger trigger, int combat, Offers offers) {
        for (ModelCard model : new Champions(new Melee(battle, combat)).challengers(battle.reactiveSeat())) {
            if (offers.allows(card.verb(), model.id(), Reactions.whyNot(battle, battle.unitOf(model), card, combat))) {
                offers.add(card.verb(), model.id(), card.name() + ": challenge with " + model.shortTitle());
            }
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(card.verb());
    }

    @Override
    public void take(Battle battle, int combat, Choice choice) {
        ModelCard model = battle.lineup().model(choice.subject());
        battle.flow().stop();
        Reactions.declare(battle, battle.unitOf(model), card.power(), combat);
        Declaration.issue(new Melee(battle, combat), model);
    }
}
