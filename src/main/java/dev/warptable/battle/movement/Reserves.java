package dev.warptable.battle.movement;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Trigger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Reserves sub-phase. A transport and its passengers share one roll. */
public final class Reserves {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("reserves")
            .stage("WINDOW", Reserves::openWindow)
            .decision("FIRST_ROLL", ReservesRolls::ask, ReservesRolls::answer)
            .stage("ROLL", ReservesRolls::rollTheRest)
            .decision("ENTER", Reserves::ask, Reserves::answer);

    private Reserves() {}

    private static void openWindow(Battle battle, int unused) {
        Replacements.roll(battle);
        if (waiting(battle).isEmpty()) {
            battle.flow().stop();
        } else {
            ReactionWindows.open(battle, Trigger.TRIGGER_RESERVES, 0);
        }
    }

    static List<UnitCard> waiting(Battle battle) {
        List<UnitCard> waiting = new ArrayList<>(0);
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (battle.isAt(unit, Location.LOCATION_RESERVES)) {
                waiting.add(unit);
            }
        }
        return waiting;
    }

    private static void ask(Battle battle, int unused, Offers offers) {
        offers.ask(battle.activeSeat(), "Reserves: bring a unit onto the battlefield?");
        for (UnitCard unit : waiting(battle)) {
            String held = whyHeld(battle, unit);
            RuleContext context = RuleContext.of(battle, unit);
            String grounded = ReservesRolls.isGuided(battle, unit)
                    ? "The unit was guided in, so it must Deep Strike."
                    : context.whyNot(Permission.ARRIVE_FROM_EDGE);
            String onFoot = grounded != null ? grounded : held;
            String unable = ReservesRolls.wonFlank(battle, unit) ? null : context.whyNot(Permission.OUTFLANK);
            String rushing = onFoot != null ? onFoot : Moves.whyNotRush(battle, unit);
            Manoeuvre.ARRIVE.offer(battle, unit, onFoot, offers);
            Manoeuvre.RUSH_ON.offer(battle, unit, rushing, offers);
            Manoeuvre.OUTFLANK.offer(battle, unit, unable != null ? unable : onFoot, offers);
            Manoeuvre.RUSH_OUTFLANK.offer(battle, unit, unable != null ? unable : rushing, offers);
            Manoeuvre.DEEP_STRIKE.offer(battle, unit, held != null ? held : whyNotDeepStrike(battle, unit), offers);
        }
        if (!offers.isEmpty()) {
            // Last, so that a player who lets the clock run still gets their army.
            offers.add(ReactionWindows.PASS, 0, "Leave the rest in Reserves");
        }
    }

    private static @Nullable String whyHeld(Battle battle, UnitCard unit) {
        if (!battle.did(unit, Deed.DEED_CALLED_FROM_RESERVES)) {
            return "The unit failed its Reserves roll.";
        }
        return battle.did(unit, Deed.DEED_SELECTED_TO_MOVE) ? "There is no room for the unit to enter." : null;
    }

    static @Nullable String whyNotDeepStrike(Battle battle, UnitCard unit) {
        RuleContext context = RuleContext.of(battle, unit);
        String unable = context.whyNot(Permission.DEEP_STRIKE);
        if (unable != null) {
            return unable;
        } else if (battle.turn().getBattleTurn() == 1 && !context.may(Permission.DEEP_STRIKE_EARLY)) {
            return "No unit can Deep Strike in the first battle turn.";
        }
        return battle.side(unit.seat()).getUsedInTurnList().contains(Manoeuvre.DEEP_STRIKE.verb())
                ? "Only one unit can Deep Strike in a player turn."
                : null;
    }

    private static void answer(Battle battle, int unused, Choice choice) {
        Manoeuvre.of(choice).ifPresent(manoeuvre -> {
            UnitCard unit = battle.lineup().unit(choice.subject());
            battle.flow().repeat();
            battle.mark(unit, Deed.DEED_SELECTED_TO_MOVE);
            List<ModelPath> modelPaths = MoveExecution.manoeuvre(battle, unit, manoeuvre, choice);
            if (manoeuvre == Manoeuvre.DEEP_STRIKE && !modelPaths.isEmpty()) {
                // The side remembers it, since a unit that is destroyed as it lands keeps no deeds.
                battle.put(battle.side(unit.seat()).toBuilder().addUsedInTurn(manoeuvre.verb()));
            }
            if (modelPaths.isEmpty() || !battle.onTable(unit)) {
                return;
            }
            if (manoeuvre == Manoeuvre.DEEP_STRIKE) {
                battle.mark(unit, Deed.DEED_DEEP_STRUCK);
            } else if (unit.vehicle()) {
                Ramming.check(battle, unit, modelPaths.get(0));
            }
            if (manoeuvre == Manoeuvre.DEEP_STRIKE
                    ? ReservesRolls.summoner(battle, unit) == null
                    : !battle.deploymentZone(unit.seat())
                            .touches(new Base(modelPaths.get(0).path().get(0), 1))) {
                battle.mark(unit, Deed.DEED_BARRED_FROM_CHARGING);
            }
            Triggers.fire(RuleContext.of(battle, unit), Step.ENTERING_PLAY);
            ReactionWindows.open(battle, Trigger.TRIGGER_ARRIVED, unit.id());
            ReactionWindows.open(battle, Trigger.TRIGGER_ENEMY_ARRIVED, unit.id());
        });
    }
}
