package dev.warptable.battle.reaction.action;

import dev.warptable.battle.movement.Ambush;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.movement.MoveExecution;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Location;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reaction's arrival from Reserves. */
record Ambushing(Actor actor, ActionEffect.Ambush terms) implements Performance {
    @Override
    public @Nullable String whyNot() {
        if (actor.unit() != actor.use().origin().unit()
                || !actor.battle().isAt(actor.unit(), Location.LOCATION_RESERVES)) {
            return "The unit must be in Reserves.";
        }
        String absent = actor.whyNoEnemy();
        return absent != null || new Ambush(actor.battle(), actor.unit(), actor.enemy()).hasRoom()
                ? absent
                : "There is no room for the unit beside the enemy.";
    }

    @Override
    public void ask(Offers offers) {
        actor.ask(
                offers,
                "place " + actor.unit().title() + " within 6\" of "
                        + actor.enemy().title() + ".");
        Manoeuvre.AMBUSH.offer(actor.battle(), actor.unit(), null, offers);
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        MoveExecution.manoeuvre(actor.battle(), actor.unit(), Manoeuvre.AMBUSH, Objects.requireNonNull(choice));
        if (!actor.battle().onTable(actor.unit())) {
            return List.of();
        }
        Triggers.fire(RuleContext.of(actor.battle(), actor.unit()), Step.ENTERING_PLAY);
        return terms.then();
    }
}
