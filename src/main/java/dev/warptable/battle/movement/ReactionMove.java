package dev.warptable.battle.movement;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reaction in which a unit moves up to its Initiative, and may end by embarking. */
public enum ReactionMove implements WindowAction {
    /** After an enemy ends a move within 12 inches and in sight. */
    REPOSITION(Manoeuvre.REPOSITION, "Reposition"),
    /** By Light or Cavalry models, just before a charge at them is rolled. */
    EVADE(Manoeuvre.EVADE, "Evade");

    private static final int RANGE = 12 * Plane.INCH;

    private final Manoeuvre manoeuvre;
    private final String title;

    ReactionMove(Manoeuvre manoeuvre, String title) {
        this.manoeuvre = manoeuvre;
        this.title = title;
    }

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        LineOfSight sight = new LineOfSight(battle);
        for (UnitCard unit : this == EVADE
                ? List.of(ReactionWindows.target(battle, cause))
                : battle.lineup().units(battle.reactiveSeat())) {
            Option.Builder option = manoeuvre.offer(battle, unit, whyNot(battle, sight, unit, cause), offers);
            if (option != null) {
                List<Integer> open = Transports.open(
                        battle,
                        unit,
                        Transports.BOARDING_RANGE + manoeuvre.pace(battle, unit),
                        manoeuvre.verb(),
                        offers);
                if (!open.isEmpty()) {
                    option.addParameters(Parameters.entities(
                            Transports.TRANSPORT, "Then embark, if every model is within 2\"", open, 0, 1));
                }
            }
        }
    }

    private @Nullable String whyNot(Battle battle, LineOfSight sight, UnitCard unit, int cause) {
        String barred = Reactions.whyNot(battle, unit, Reactions.CORE_COST);
        if (barred != null) {
            return barred;
        } else if (battle.has(unit, Status.STATUS_PINNED)) {
            return "A Pinned unit cannot move.";
        } else if (battle.any(unit, Rule.EMPLACED)) {
            return "An Emplaced unit makes no reaction moves.";
        } else if (manoeuvre.pace(battle, unit) == 0) {
            return "A unit with no Initiative makes no reaction moves.";
        } else if (this == EVADE) {
            return battle.any(unit, model -> !model.is(SubType.LIGHT) && !model.is(ModelType.CAVALRY))
                    ? "Only Light and Cavalry units can Evade."
                    : null;
        } else if (battle.side(unit.seat()).getStanding().getNoRepositionList().contains(unit.id())) {
            return "Your standing answer is never to Reposition this unit.";
        }
        return sight.seesWithin(unit, battle.lineup().unit(cause), RANGE)
                ? null
                : "The enemy must end its move within 12\" and in sight.";
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(manoeuvre.verb());
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        Reactions.declare(battle, unit, title, Reactions.CORE_COST);
        MoveExecution.manoeuvre(battle, unit, manoeuvre, choice);
        if (choice.has(Transports.TRANSPORT) && battle.onTable(unit)) {
            for (int id : choice.entities(Transports.TRANSPORT)) {
                UnitCard transport = battle.lineup().unit(id);
                if (Transports.whyNot(battle, unit, transport, Transports.BOARDING_RANGE) == null) {
                    Transports.embark(battle, unit, transport);
                }
            }
        }
    }
}
