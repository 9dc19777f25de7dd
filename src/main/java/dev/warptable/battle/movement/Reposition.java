package dev.warptable.battle.movement;

import dev.warptable.battle.field.Sight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Response;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reaction to an enemy that ends a move within 12 inches and in sight: a move of up to Initiative. */
public final class Reposition implements Response {
    private static final int RANGE = 12 * Plane.INCH;
    private static final int COST = 1;

    @Override
    public void offer(Battle battle, Trigger trigger, int mover, Offers offers) {
        Sight sight = new Sight(battle);
        for (UnitCard unit : battle.lineup().units(battle.reactiveSeat())) {
            Option.Builder option = Manoeuvre.REPOSITION.offer(
                    battle, unit, whyNot(battle, sight, unit, battle.lineup().unit(mover)), offers);
            if (option != null) {
                int range = Transports.BOARDING_RANGE + Manoeuvre.REPOSITION.pace(battle, unit);
                List<Integer> open = Transports.open(battle, unit, range, Manoeuvre.REPOSITION.verb(), offers);
                if (!open.isEmpty()) {
                    option.addParameters(Parameters.entities(
                            Transports.TRANSPORT, "Then embark, if every model is within 2\"", open, 0, 1));
                }
            }
        }
    }

    private static @Nullable String whyNot(Battle battle, Sight sight, UnitCard unit, UnitCard mover) {
        String barred = Reactions.whyNot(battle, unit, COST);
        if (barred != null) {
            return barred;
        } else if (battle.has(unit, Status.STATUS_PINNED)) {
            return "A Pinned unit cannot move.";
        } else if (Manoeuvre.REPOSITION.pace(battle, unit) == 0) {
            return "A unit with no Initiative cannot Reposition.";
        }
        return sight.seesWithin(unit, mover, RANGE) ? null : "The enemy must end its move within 12\" and in sight.";
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(Manoeuvre.REPOSITION.verb());
    }

    @Override
    public void take(Battle battle, int mover, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        Reactions.declare(battle, unit, "Reposition", COST);
        Travel.manoeuvre(battle, unit, Manoeuvre.REPOSITION, choice);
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
