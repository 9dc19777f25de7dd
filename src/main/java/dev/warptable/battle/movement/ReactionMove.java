package dev.warptable.battle.movement;

import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reaction in which a unit moves up to its Initiative, and may end by embarking. */
public record ReactionMove(PowerCard card, Manoeuvre manoeuvre) implements WindowAction {

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        LineOfSight sight = new LineOfSight(battle);
        for (UnitCard unit : ReactionWindows.reactors(battle, trigger, cause, card.power())) {
            offerEmbarking(
                    battle,
                    unit,
                    manoeuvre,
                    card.verb(),
                    manoeuvre.offerAs(card, battle, unit, whyNot(battle, sight, unit, cause), offers),
                    offers);
        }
    }

    /** Lets the move of that option, if it was offered, end by embarking. */
    public static void offerEmbarking(
            Battle battle,
            UnitCard unit,
            Manoeuvre manoeuvre,
            String verb,
            Option.@Nullable Builder option,
            Offers offers) {
        if (option != null) {
            List<Integer> open = Transports.open(
                    battle, unit, Transports.BOARDING_RANGE + manoeuvre.pace(battle, unit), verb, offers);
            if (!open.isEmpty()) {
                option.addParameters(Parameters.entities(
                        Transports.TRANSPORT, "Then embark, if every model is within 2\"", open, 0, 1));
            }
        }
    }

    /** Why a unit that may react cannot move so. */
    public static @Nullable String whyStill(Battle battle, UnitCard unit, Manoeuvre manoeuvre) {
        if (battle.has(unit, Status.STATUS_PINNED)) {
            return "A Pinned unit cannot move.";
        }
        String forbidden = RuleContext.of(battle, unit).whyNot(Permission.MAKE_REACTION_MOVES);
        return forbidden == null && (battle.standing(unit).isEmpty() || manoeuvre.pace(battle, unit) == 0)
                ? "A unit with no Initiative or no Movement makes no reaction moves."
                : forbidden;
    }

    private @Nullable String whyNot(Battle battle, LineOfSight sight, UnitCard unit, int cause) {
        String barred = Reactions.whyNot(battle, unit, card, cause);
        barred = barred != null ? barred : whyStill(battle, unit, manoeuvre);
        if (barred != null) {
            return barred;
        } else if (card.verb().equals(Manoeuvre.REPOSITION.verb())
                && battle.side(unit.seat()).getStanding().getNoRepositionList().contains(unit.id())) {
            return "Your standing answer is never to Reposition this unit.";
        }
        return Reactions.whyTooFar(
                sight, unit, card.power(), Objects.requireNonNull(ReactionWindows.enemy(battle, cause, unit.seat())));
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(card.verb());
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        Reactions.declare(battle, unit, card.power(), cause);
        if (battle.onTable(unit)) {
            make(battle, unit, manoeuvre, choice);
        }
    }

    public static void make(Battle battle, UnitCard unit, Manoeuvre manoeuvre, Choice choice) {
        List<ModelPath> modelPaths = MoveExecution.manoeuvre(battle, unit, manoeuvre, choice);
        if (unit.vehicle() && !modelPaths.isEmpty()) {
            Ramming.check(battle, unit, modelPaths.get(0));
        }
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
