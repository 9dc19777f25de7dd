package dev.warptable.battle.reaction.action;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.EffectChosen;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The choice of the one model that takes a fire group's wounds. */
record TakingWounds(Actor actor) implements Performance {
    @Override
    public @Nullable String whyNot() {
        return actor.attack().getTarget() == actor.unit().id() && models().size() > 1
                ? null
                : "Only a target of several models can pick one.";
    }

    /** Those that the unit can best spare come first. */
    private List<ModelCard> models() {
        return actor.battle().standing(actor.unit()).stream()
                .sorted(Comparator.comparing((ModelCard model) -> model.leader() || model.psyker())
                        .thenComparingInt(model -> -model.id()))
                .toList();
    }

    @Override
    public void ask(Offers offers) {
        actor.ask(offers, "which model takes all of this fire group's wounds?");
        models().forEach(model -> offers.add("take-wounds", model.id(), model.shortTitle()));
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        ModelCard model =
                actor.battle().lineup().model(Objects.requireNonNull(choice).subject());
        actor.battle().put(actor.attackId(), actor.attack().toBuilder().setMartyr(model.id()));
        actor.battle()
                .emit(BattleEvent.newBuilder()
                        .setEffectChosen(EffectChosen.newBuilder()
                                .setUnit(actor.unit().id())
                                .setCause(actor.reaction())
                                .setOption(model.shortTitle() + " takes the wounds")));
        return List.of();
    }
}
