package dev.warptable.battle.movement;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Coherency;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Move sub-phase. */
public final class Moves {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("move")
            .decision("SELECT", Moves::ask, Moves::answer)
            .stage("PODS", (battle, unused) -> Transports.emptyPods(battle))
            .stage("COHERENCY", Moves::suppressScattered);

    private static final String REGROUPED = "A character joins or leaves only once in a turn.";

    private Moves() {}

    /** Why the unit cannot be selected to move, which some powers also need. */
    public static @Nullable String whyNotSelect(Battle battle, UnitCard unit) {
        return battle.did(unit, Deed.DEED_SELECTED_TO_MOVE)
                ? "The unit has had its move in this phase."
                : whyRooted(battle, unit);
    }

    public static @Nullable String whyRooted(Battle battle, UnitCard unit) {
        if (battle.locked(unit)) {
            return "The unit is locked in combat.";
        } else if (battle.has(unit, Status.STATUS_PINNED)) {
            return "A Pinned unit cannot move.";
        }
        return battle.has(unit, Status.STATUS_ROUTED) ? "A Routed unit can only fall back." : null;
    }

    public static @Nullable String whyNotRush(Battle battle, UnitCard unit) {
        String forbidden = RuleContext.of(battle, unit).whyNot(Permission.RUSH);
        return forbidden == null && unit.vehicle() && battle.did(unit, Deed.DEED_DISEMBARKED)
                ? "A transport that has set passengers down cannot Rush."
                : forbidden;
    }

    private static void ask(Battle battle, int unused, Offers offers) {
        offers.ask(battle.activeSeat(), "Movement phase: choose a unit.");
        ReactionWindows.offer(battle, Trigger.TRIGGER_SELECTED_TO_MOVE, 0, offers);
        if (!battle.lineup().mission().holdGround()) {
            for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
                if (battle.isAt(unit, Location.LOCATION_EMBARKED)) {
                    Manoeuvre.DISEMBARK.offer(battle, unit, whyNotDisembark(battle, unit), offers);
                } else if (battle.isAt(unit, Location.LOCATION_JOINED)) {
                    offerLeaving(battle, unit, offers);
                } else {
                    offerMoves(battle, unit, offers);
                }
            }
        }
        offers.orElse(ReactionWindows.PASS, "End the Move sub-phase");
    }

    private static void offerMoves(Battle battle, UnitCard unit, Offers offers) {
        String absent = Placing.whyAbsent(battle, unit);
        String still = absent != null ? absent : whyNotSelect(battle, unit);
        if (still == null && Manoeuvre.MOVE.pace(battle, unit) == 0) {
            still = "A model with Movement 0 cannot move.";
        }
        Manoeuvre.MOVE.offer(battle, unit, still, offers);
        Manoeuvre.RUSH.offer(battle, unit, still != null ? still : whyNotRush(battle, unit), offers);
        String rooted = absent != null ? absent : whyRooted(battle, unit);
        String stranded = battle.did(unit, Deed.DEED_DISEMBARKED)
                ? "A unit cannot embark in the phase in which it disembarked."
                : rooted;
        if (!unit.vehicle() && offers.allows(Transports.EMBARK, unit.id(), stranded)) {
            Transports.offer(battle, unit, offers);
        }
        Joining.offer(battle, unit, battle.did(unit, Deed.DEED_REGROUPED) ? REGROUPED : rooted, offers);
    }

    private static void offerLeaving(Battle battle, UnitCard character, Offers offers) {
        UnitCard host = battle.lineup().unit(battle.state(character).getHost());
        String barred = battle.did(character, Deed.DEED_REGROUPED) ? REGROUPED : Placing.whyAbsent(battle, host);
        if (barred == null && Casualties.isWipedOut(battle, host)) {
            barred = "There is no unit left to leave.";
        }
        if (offers.allows(Joining.LEAVE, character.id(), barred != null ? barred : whyNotSelect(battle, host))) {
            offers.add(Joining.LEAVE, character.id(), character.name() + " leaves " + host.name());
        }
    }

    private static @Nullable String whyNotDisembark(Battle battle, UnitCard unit) {
        if (!battle.onTable(battle.lineup().unit(battle.state(unit).getTransport()))) {
            return "Its transport is not on the battlefield.";
        }
        if (battle.did(battle.lineup().unit(battle.state(unit).getTransport()), Deed.DEED_RUSHED)) {
            return "Nobody disembarks from a transport that has Rushed.";
        }
        return battle.did(unit, Deed.DEED_EMBARKED)
                ? "A unit cannot disembark in the phase in which it embarked."
                : whyNotSelect(battle, unit);
    }

    private static void answer(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(ReactionWindows.PASS)) {
            return;
        }
        battle.flow().repeat();
        switch (choice.verb()) {
            case Transports.EMBARK ->
                Transports.embark(
                        battle,
                        battle.lineup().unit(choice.subject()),
                        battle.lineup().unit(choice.entity(Transports.TRANSPORT)));
            case Joining.JOIN -> Joining.join(battle, choice);
            case Joining.LEAVE -> Joining.leave(battle, battle.lineup().unit(choice.subject()));
            default ->
                Manoeuvre.of(choice)
                        .ifPresentOrElse(
                                manoeuvre -> move(battle, manoeuvre, choice),
                                () -> ReactionWindows.take(battle, Trigger.TRIGGER_SELECTED_TO_MOVE, 0, choice));
        }
    }

    private static void move(Battle battle, Manoeuvre manoeuvre, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        int transport = battle.state(unit).getTransport();
        battle.mark(unit, Deed.DEED_SELECTED_TO_MOVE);
        List<ModelPath> modelPaths = MoveExecution.manoeuvre(battle, unit, manoeuvre, choice);
        if (modelPaths.isEmpty() || !battle.onTable(unit)) {
            return;
        }
        if (transport != 0) {
            Transports.disembarked(battle, unit, battle.lineup().unit(transport));
        } else if (unit.vehicle()) {
            Ramming.check(battle, unit, modelPaths.get(0));
        }
        ReactionWindows.open(battle, Trigger.TRIGGER_ENEMY_MOVED, unit.id());
    }

    private static void suppressScattered(Battle battle, int unused) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!battle.has(unit, Status.STATUS_ROUTED) && !battle.locked(unit) && !Coherency.holds(battle, unit)) {
                Statuses.gain(battle, unit, Status.STATUS_SUPPRESSED, "broken coherency");
            }
        }
    }
}
