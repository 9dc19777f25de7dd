package dev.warptable.battle.reaction.action;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.movement.ReactionMove;
import dev.warptable.battle.movement.forced.Advance;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reaction's move straight at the enemy. */
record Advancing(Actor actor, ActionEffect.Move terms) implements Performance {
    private static final String INCHES = "inches";

    private Manoeuvre manoeuvre() {
        return terms.stat() == Stat.M ? Manoeuvre.MOVE : Manoeuvre.REPOSITION;
    }

    private int most() {
        return actor.battle().present(actor.unit()).stream()
                .mapToInt(model -> manoeuvre().inches(actor.battle(), model))
                .max()
                .orElse(0);
    }

    @Override
    public @Nullable String whyNot() {
        String barred = actor.whyNoEnemy();
        barred = barred != null ? barred : actor.whyBusy();
        if (barred == null
                && terms.within() > 0
                && Contact.gap(actor.battle(), actor.unit(), actor.enemy()) > terms.within() * Plane.INCH) {
            return "The enemy must be within " + terms.within() + "\".";
        }
        return barred != null ? barred : ReactionMove.whyStill(actor.battle(), actor.unit(), manoeuvre());
    }

    @Override
    public void ask(Offers offers) {
        if (terms.toward() == ActionEffect.Toward.MAY) {
            actor.ask(
                    offers,
                    "move " + actor.unit().title() + " toward " + actor.enemy().title() + "?");
            offers.add(
                            "advance",
                            actor.unit().id(),
                            "Advance with " + actor.unit().name())
                    .addParameters(Parameters.number(INCHES, "Inches", 1, most(), most()));
            offers.add(ReactionWindows.PASS, 0, "Stay where it is");
        }
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        if (actor.takes(choice)) {
            Advance.make(
                    actor.battle(),
                    actor.unit(),
                    actor.enemy(),
                    manoeuvre(),
                    choice == null ? most() : choice.number(INCHES));
        }
        return List.of();
    }
}
