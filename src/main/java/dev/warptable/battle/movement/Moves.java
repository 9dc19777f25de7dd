package dev.warptable.battle.movement;

import dev.warptable.battle.army.SubType;
import dev.warptable.battle.field.Coherency;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.reaction.Windows;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Procedure;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Move sub-phase. */
public final class Moves {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("move")
            .decision("SELECT", Moves::ask, Moves::answer)
            .stage("COHERENCY", Moves::suppressScattered);

    private Moves() {}

    /** Why the unit cannot be selected to move, which some powers also need. */
    public static @Nullable String whyNotSelect(Battle battle, UnitCard unit) {
        if (battle.did(unit, Deed.DEED_SELECTED_TO_MOVE)) {
            return "The unit has had its move in this phase.";
        }
        return whyRooted(battle, unit);
    }

    static @Nullable String whyRooted(Battle battle, UnitCard unit) {
        if (battle.has(unit, Status.STATUS_PINNED)) {
            return "A Pinned unit cannot move.";
        }
        return battle.has(unit, Status.STATUS_ROUTED) ? "A Routed unit can only fall back." : null;
    }

    static @Nullable String whyNotRush(Battle battle, UnitCard unit) {
        if (unit.vehicle()) {
            return "Vehicles cannot Rush.";
        }
        return battle.standing(unit).stream().anyMatch(model -> model.is(SubType.HEAVY))
                ? "Heavy models cannot Rush."
                : null;
    }

    private static void ask(Battle battle, int unused, Offers offers) {
        offers.ask(battle.activeSeat(), "Movement phase: choose a unit.");
        Windows.offer(battle, Trigger.TRIGGER_SELECTED_TO_MOVE, 0, offers);
        if (!battle.lineup().mission().holdGround()) {
            for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
                if (battle.isAt(unit, Location.LOCATION_EMBARKED)) {
                    Manoeuvre.DISEMBARK.offer(battle, unit, whyNotDisembark(battle, unit), offers);
                } else {
                    offerMoves(battle, unit, offers);
                }
            }
        }
        offers.orElse(Windows.PASS, "End the Move sub-phase");
    }

    private static void offerMoves(Battle battle, UnitCard unit, Offers offers) {
        String absent = Placing.whyAbsent(battle, unit);
        String still = absent != null ? absent : whyNotSelect(battle, unit);
        if (still == null && Manoeuvre.MOVE.pace(battle, unit) == 0) {
            still = "A model with Movement 0 cannot move.";
        }
        Manoeuvre.MOVE.offer(battle, unit, still, offers);
        Manoeuvre.RUSH.offer(battle, unit, still != null ? still : whyNotRush(battle, unit), offers);
        String stranded = absent != null
                ? absent
                : battle.did(unit, Deed.DEED_DISEMBARKED)
                        ? "A unit cannot embark in the phase in which it disembarked."
                        : whyRooted(battle, unit);
        if (!unit.vehicle() && offers.allows(Transports.EMBARK, unit.id(), stranded)) {
            Transports.offer(battle, unit, offers);
        }
    }

    private static @Nullable String whyNotDisembark(Battle battle, UnitCard unit) {
        if (!battle.onTable(battle.lineup().unit(battle.state(unit).getTransport()))) {
            return "Its transport is not on the battlefield.";
        }
        return battle.did(unit, Deed.DEED_EMBARKED)
                ? "A unit cannot disembark in the phase in which it embarked."
                : whyNotSelect(battle, unit);
    }

    private static void answer(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(Windows.PASS)) {
            return;
        }
        battle.flow().repeat();
        Optional<Manoeuvre> manoeuvre = Manoeuvre.of(choice);
        if (manoeuvre.isPresent()) {
            UnitCard unit = battle.lineup().unit(choice.subject());
            if (Travel.manoeuvre(battle, unit, manoeuvre.get(), choice)) {
                Windows.open(battle, Trigger.TRIGGER_ENEMY_MOVED, unit.id());
            }
        } else if (choice.verb().equals(Transports.EMBARK)) {
            Transports.embark(
                    battle,
                    battle.lineup().unit(choice.subject()),
                    battle.lineup().unit(choice.entity(Transports.TRANSPORT)));
        } else {
            Windows.take(battle, Trigger.TRIGGER_SELECTED_TO_MOVE, 0, choice);
        }
    }

    private static void suppressScattered(Battle battle, int unused) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!battle.has(unit, Status.STATUS_ROUTED) && !Coherency.holds(battle, unit)) {
                Statuses.gain(battle, unit, Status.STATUS_SUPPRESSED);
            }
        }
    }
}
