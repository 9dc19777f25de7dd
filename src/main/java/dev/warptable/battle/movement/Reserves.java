package dev.warptable.battle.movement;

import dev.warptable.battle.reaction.Windows;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Procedure;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.RollKind;
import org.jspecify.annotations.Nullable;

/** The Reserves sub-phase. A transport and its passengers share one roll. */
public final class Reserves {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("reserves")
            .stage("ROLL", Reserves::roll)
            .decision("ENTER", Reserves::ask, Reserves::answer);

    private static final int ARRIVES_ON = 3;

    private Reserves() {}

    private static void roll(Battle battle, int unused) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (battle.isAt(unit, Location.LOCATION_RESERVES)
                    && Rolls.test(battle, RollKind.ROLL_KIND_RESERVES, unit, ARRIVES_ON, "")) {
                battle.mark(unit, Deed.DEED_CALLED_FROM_RESERVES);
            }
        }
    }

    private static void ask(Battle battle, int unused, Offers offers) {
        offers.ask(battle.activeSeat(), "Reserves: bring a unit onto the battlefield?");
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (battle.isAt(unit, Location.LOCATION_RESERVES)) {
                String waiting = whyWaiting(battle, unit);
                Manoeuvre.ARRIVE.offer(battle, unit, waiting, offers);
                Manoeuvre.RUSH_ON.offer(
                        battle, unit, waiting != null ? waiting : Moves.whyNotRush(battle, unit), offers);
            }
        }
        if (!offers.isEmpty()) {
            // Last, so that a player who lets the clock run still gets their army.
            offers.add(Windows.PASS, 0, "Leave the rest in Reserves");
        }
    }

    private static @Nullable String whyWaiting(Battle battle, UnitCard unit) {
        if (!battle.did(unit, Deed.DEED_CALLED_FROM_RESERVES)) {
            return "The unit failed its Reserves roll.";
        }
        return battle.did(unit, Deed.DEED_SELECTED_TO_MOVE) ? "There is no room for the unit at its table edge." : null;
    }

    private static void answer(Battle battle, int unused, Choice choice) {
        Manoeuvre.of(choice).ifPresent(manoeuvre -> {
            Travel.manoeuvre(battle, battle.lineup().unit(choice.subject()), manoeuvre, choice);
            battle.flow().repeat();
        });
    }
}
