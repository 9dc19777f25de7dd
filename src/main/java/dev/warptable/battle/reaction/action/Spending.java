package dev.warptable.battle.reaction.action;

import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The choice to pay one more point for more of a reaction. */
record Spending(Actor actor, ActionEffect.Spend terms) implements Performance {
    @Override
    public @Nullable String whyNot() {
        return actor.battle().reactionPoints(actor.unit().seat()) > 0
                ? null
                : "There are not enough reaction points left.";
    }

    @Override
    public void ask(Offers offers) {
        actor.ask(offers, "pay one more reaction point for its next effect?");
        offers.add("spend", actor.unit().id(), "Pay another point");
        offers.orElse(ReactionWindows.PASS, "Pay no more");
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        if (choice == null || choice.verb().equals(ReactionWindows.PASS)) {
            return List.of();
        }
        Reactions.pay(actor.battle(), actor.unit().seat(), 1);
        Reactions.report(actor.battle(), actor.unit(), actor.reaction(), 1);
        return terms.then();
    }
}
