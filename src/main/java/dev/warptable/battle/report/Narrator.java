package dev.warptable.battle.report;

import static dev.warptable.battle.report.Wording.count;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Lineup;
import dev.warptable.proto.Event;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Checked;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.ObjectiveScored;
import dev.warptable.proto.battle.PerilsResult;
import dev.warptable.proto.battle.PerilsSuffered;
import dev.warptable.proto.battle.PowerDeclared;
import dev.warptable.proto.battle.TurnStarted;
import dev.warptable.proto.battle.UnitMoved;
import dev.warptable.proto.battle.WoundTaken;
import dev.warptable.proto.battle.WoundsRolled;
import dev.warptable.proto.table.Roll;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a battle's events into a player's words, with each roll. */
public final class Narrator {
    private final Lineup lineup;

    public Narrator(Lineup lineup) {
        this.lineup = lineup;
    }

    public String narrate(Event whole) {
        BattleEvent event = whole.getBattle();
        List<Roll> rolls = whole.getRollsList();
        return switch (event.getKindCase()) {
            case TURN_STARTED -> turn(event.getTurnStarted());
            case BLESSING -> power("Blessing", event.getBlessing());
            case CURSE -> power("Curse", event.getCurse());
            case CHECK -> check(event.getCheck(), rolls);
            case REACTION ->
                unit(event.getReaction().getUnit()) + " reacts with "
                        + event.getReaction().getName() + " ("
                        + count(event.getReaction().getPointsLeft(), "reaction point") + " left).";
            case NULLIFY ->
                model(event.getNullify().getModel()) + " tries to Nullify "
                        + event.getNullify().getPower() + ": "
                        + Wording.check(rolls, event.getNullify().getPassed()) + ".";
            case PERILS -> perils(event.getPerils());
            case POWER_RESOLVED ->
                event.getPowerResolved().getPower()
                        + (event.getPowerResolved().getAffectedCount() == 0
                                ? " has no effect."
                                : " takes effect on "
                                        + units(event.getPowerResolved().getAffectedList()) + ".");
            case ATTACK ->
                unit(event.getAttack().getAttacker()) + " shoots at "
                        + unit(event.getAttack().getTarget()) + ".";
            case HITS ->
                event.getHits().getWeapon() + ", "
                        + count(event.getHits().getShots(), event.getHits().getSnapShots() ? "snap shot" : "shot")
                        + Wording.test(rolls) + ": " + count(event.getHits().getHits(), "hit") + ".";
            case WOUNDS -> wounds(event.getWounds(), rolls);
            case WOUND_TAKEN -> woundTaken(event.getWoundTaken(), rolls);
            case STATUS ->
                unit(event.getStatus().getUnit()) + (event.getStatus().getGained() ? " is " : " is no longer ")
                        + Statuses.title(event.getStatus().getStatus()) + ".";
            case CASUALTIES ->
                unit(event.getCasualties().getUnit()) + " removes "
                        + count(event.getCasualties().getModelsCount(), "model") + ".";
            case MOVED -> moved(event.getMoved());
            case EFFECT_ENDED ->
                event.getEffectEnded().getPower() + " on "
                        + unit(event.getEffectEnded().getTarget())
                        + (event.getEffectEnded().getCancelled()
                                ? " is cancelled, as its Focus has left play."
                                : " ends.");
            case UNIT_DESTROYED -> unit(event.getUnitDestroyed().getUnit()) + " is destroyed.";
            case ROLLED -> rolled(event.getRolled(), rolls);
            case SCORED -> scored(event.getScored());
            case RESTORED -> model(event.getRestored().getModel()) + " rises again, unharmed.";
            case WEAPON_DESTROYED ->
                model(event.getWeaponDestroyed().getModel()) + " loses its "
                        + event.getWeaponDestroyed().getWeapon() + ".";
            case NOT_ENFORCED ->
                "Not enforced for " + seat(event.getNotEnforced().getSeat()) + ": "
                        + String.join(
                                ", ",
                                Stream.concat(
                                                event.getNotEnforced().getRulesList().stream(),
                                                event.getNotEnforced().getOtherList().stream())
                                        .toList())
                        + ".";
            case KIND_NOT_SET -> "Something happens that this version cannot describe.";
        };
    }

    private static String turn(TurnStarted turn) {
        return "Turn " + turn.getBattleTurn() + ": " + seat(turn.getActiveSeat()) + " is the Active player. "
                + seat(Battle.enemyOf(turn.getActiveSeat())) + " has "
                + count(turn.getReactionPoints(), "reaction point") + ".";
    }

    private String power(String kind, PowerDeclared power) {
        return model(power.getFocus()) + " manifests the " + kind + " " + power.getPower() + " on "
                + units(power.getTargetsList()) + ".";
    }

    private String check(Checked check, List<Roll> rolls) {
        String name = switch (check.getKind()) {
            case CHECK_KIND_MANIFESTATION -> "Manifestation Check";
            case CHECK_KIND_RESISTANCE -> "Resistance Check";
            case CHECK_KIND_FORCE -> "Force check with " + check.getCause();
            case CHECK_KIND_LEADERSHIP -> "Leadership check for " + check.getCause();
            default -> "Cool check for " + check.getCause();
        };
        return model(check.getModel()) + " makes a " + name + ": " + Wording.check(rolls, check.getPassed()) + ".";
    }

    private String perils(PerilsSuffered perils) {
        String result = perils.getResult() == PerilsResult.PERILS_RESULT_RUPTURE
                ? "Warp Rupture, " + count(perils.getWounds(), "wound")
                : "Aetheric Feedback";
        return "Perils of the Warp strike " + unit(perils.getUnit()) + " on a " + perils.getFace() + ": " + result
                + ".";
    }

    private String wounds(WoundsRolled wounds, List<Roll> rolls) {
        String result = lineup.unit(wounds.getUnit()).vehicle()
                ? wounds.getWounds() + " penetrating, " + wounds.getGlances() + " glancing"
                : count(wounds.getWounds(), "wound");
        return count(wounds.getHits(), "hit") + " from " + wounds.getSource() + " on " + unit(wounds.getUnit())
                + Wording.test(rolls) + ": " + result + ".";
    }

    private String woundTaken(WoundTaken taken, List<Roll> rolls) {
        boolean vehicle = lineup.model(taken.getModel()).is(ModelType.VEHICLE);
        String saves = rolls.isEmpty()
                ? "no save"
                : rolls.stream()
                        .map(roll -> roll.getLabel() + " " + roll.getTarget() + "+ " + Wording.faces(roll))
                        .collect(Collectors.joining(", "));
        String fate = taken.getLeft() == 0
                ? (vehicle ? "wrecked" : "slain")
                : taken.getLost() == 0
                        ? "unharmed"
                        : "loses " + count(taken.getLost(), vehicle ? "hull point" : "wound") + ", " + taken.getLeft()
                                + " left";
        return model(taken.getModel()) + " takes " + count(taken.getWounds(), vehicle ? "hit" : "wound") + " (" + saves
                + "): " + fate + ".";
    }

    private String moved(UnitMoved moved) {
        return unit(moved.getUnit())
                + switch (moved.getKind()) {
                    case MOVE_KIND_DEPLOY -> " deploys.";
                    case MOVE_KIND_RUSH -> " Rushes.";
                    case MOVE_KIND_REPOSITION -> " repositions.";
                    case MOVE_KIND_FALL_BACK -> " falls back.";
                    case MOVE_KIND_TO_RESERVES -> " goes into Reserves.";
                    case MOVE_KIND_ARRIVE -> " arrives from Reserves.";
                    case MOVE_KIND_EMBARK -> " embarks on " + unit(moved.getTransport()) + ".";
                    case MOVE_KIND_DISEMBARK -> " disembarks from " + unit(moved.getTransport()) + ".";
                    default -> " moves.";
                };
    }

    private String rolled(DiceRolled rolled, List<Roll> rolls) {
        String faces = Wording.faces(rolls.get(0));
        String test = Wording.test(rolls) + (rolled.getPassed() ? ": passed." : ": failed.");
        return switch (rolled.getKind()) {
            case ROLL_KIND_ROLL_OFF ->
                "Roll-off: " + seat(0) + " " + faces + ", " + seat(1) + " " + Wording.faces(rolls.get(1)) + ".";
            case ROLL_KIND_SEIZE -> seat(rolls.get(0).getSeat()) + " tries to Seize the Initiative" + test;
            case ROLL_KIND_RESERVES -> unit(rolled.getUnit()) + " makes a Reserves roll" + test;
            case ROLL_KIND_FALL_BACK -> unit(rolled.getUnit()) + " rolls " + faces + " to fall back.";
            case ROLL_KIND_DANGEROUS_TERRAIN -> rolled.getCause() + " tests for dangerous terrain" + test;
            case ROLL_KIND_SHOTS -> rolled.getCause() + " rolls " + faces + " for its shots.";
            case ROLL_KIND_SCATTER ->
                rolled.getCause() + " scatters " + faces + " inches at " + Wording.faces(rolls.get(1)) + " degrees.";
            case ROLL_KIND_GLANCE -> unit(rolled.getUnit()) + " rolls " + faces + " for a glancing hit.";
            case ROLL_KIND_REPAIR -> unit(rolled.getUnit()) + " makes a repair roll" + test;
            case ROLL_KIND_EXPLODES ->
                rolled.getCause() + " may explode" + Wording.test(rolls)
                        + (rolled.getPassed() ? ": it does." : ": it does not.");
            case ROLL_KIND_PERILS -> unit(rolled.getUnit()) + " rolls " + faces + " on the Perils table.";
            default -> unit(rolled.getUnit()) + " rolls for " + rolled.getCause() + test;
        };
    }

    private String scored(ObjectiveScored scored) {
        String why = scored.getObjective() != 0
                ? ": " + unit(scored.getUnit()) + " holds an objective."
                : scored.getUnit() != 0
                        ? " for destroying " + unit(scored.getUnit()) + "."
                        : " for clearing the battlefield.";
        return seat(scored.getSeat()) + " scores " + count(scored.getPoints(), "victory point") + why;
    }

    private static String seat(int seat) {
        return Lineup.SEAT_NAMES.get(seat);
    }

    private String unit(int id) {
        return lineup.unit(id).title();
    }

    private String units(List<Integer> ids) {
        return Wording.list(ids.stream().map(this::unit).toList());
    }

    private String model(int id) {
        return lineup.model(id).title();
    }
}
