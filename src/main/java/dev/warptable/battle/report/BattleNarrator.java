package dev.warptable.battle.report;

import static dev.warptable.battle.report.Wording.count;
import static dev.warptable.battle.report.Wording.seat;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.Event;
import dev.warptable.proto.battle.Agreement;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Checked;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.ObjectiveScored;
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
public final class BattleNarrator {
    private final Lineup lineup;

    public BattleNarrator(Lineup lineup) {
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
                unit(event.getAttack().getAttacker())
                        + (event.getAttack().getKind() == AttackKind.ATTACK_KIND_VOLLEY
                                ? " fires a volley at "
                                : " shoots at ")
                        + unit(event.getAttack().getTarget()) + ".";
            case CHARGE -> new AssaultNarrator(lineup).declared(event.getCharge());
            case SET_UP -> new AssaultNarrator(lineup).setUp(event.getSetUp());
            case AFTERMATH_FAILED -> new AssaultNarrator(lineup).aftermath(event.getAftermathFailed());
            case CHARGE_ENDED -> new AssaultNarrator(lineup).charge(event.getChargeEnded());
            case CHALLENGE -> new AssaultNarrator(lineup).challenge(event.getChallenge());
            case COMBAT_RESOLVED -> new AssaultNarrator(lineup).resolved(event.getCombatResolved());
            case REGROUPED ->
                unit(event.getRegrouped().getCharacter())
                        + (event.getRegrouped().getJoined() ? " joins " : " leaves ")
                        + unit(event.getRegrouped().getHost()) + ".";
            case ADJUSTMENT -> agreement(event.getAdjustment());
            case MAP_CHOSEN -> "The armies deploy for " + event.getMapChosen().getName() + ".";
            case WEAKENED ->
                unit(event.getWeakened().getUnit()) + " loses 1 "
                        + event.getWeakened().getStat() + " to Phage.";
            case RULE_GAINED ->
                unit(event.getRuleGained().getUnit()) + " gains "
                        + event.getRuleGained().getRule() + " from "
                        + event.getRuleGained().getCause() + ".";
            case STANDING_ANSWERS -> seat(event.getStandingAnswers().getSeat()) + " sets standing answers.";
            case HITS -> hits(event.getHits(), rolls);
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
            case ROLLED -> new RollNarrator(lineup).narrate(event.getRolled(), rolls);
            case SCORED -> scored(event.getScored());
            case RESTORED ->
                model(event.getRestored().getModel()) + " now has "
                        + count(event.getRestored().getWounds(), "wound") + ".";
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
            case CHECK_KIND_INTELLIGENCE -> "check of Intelligence for " + check.getCause();
            default -> "Cool check for " + check.getCause();
        };
        return model(check.getModel()) + " makes a " + name + ": " + Wording.check(rolls, check.getPassed()) + ".";
    }

    private String perils(PerilsSuffered perils) {
        String result = switch (perils.getResult()) {
            case PERILS_RESULT_RUPTURE -> "Warp Rupture, " + count(perils.getWounds(), "wound");
            case PERILS_RESULT_ARCANA -> count(perils.getWounds(), "wound");
            default -> "Aetheric Feedback";
        };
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
        boolean vehicle = lineup.model(taken.getModel()).vehicle();
        String saves = rolls.isEmpty()
                ? (taken.getSaved() == 0
                        ? "no save"
                        : taken.getIgnoredBy().isEmpty() ? "ignored" : taken.getIgnoredBy())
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
                    case MOVE_KIND_DEEP_STRIKE -> " arrives by Deep Strike.";
                    case MOVE_KIND_OUTFLANK -> " arrives by Outflank.";
                    case MOVE_KIND_INFILTRATE -> " infiltrates.";
                    case MOVE_KIND_EVADE -> " evades.";
                    case MOVE_KIND_SET_UP -> " makes its set-up move.";
                    case MOVE_KIND_CHARGE -> " makes its charge move.";
                    case MOVE_KIND_PILE_IN -> " piles in.";
                    case MOVE_KIND_DISENGAGE -> " disengages.";
                    case MOVE_KIND_CONSOLIDATE -> " consolidates.";
                    case MOVE_KIND_PURSUE -> " pursues.";
                    default -> " moves.";
                };
    }

    private String scored(ObjectiveScored scored) {
        return seat(scored.getSeat()) + " scores " + count(scored.getPoints(), "victory point")
                + switch (scored.getAward()) {
                    case AWARD_MARKER -> ": " + unit(scored.getUnit()) + " holds an objective.";
                    case AWARD_VANGUARD -> ": " + unit(scored.getUnit()) + " has cleared an objective as its Vanguard.";
                    case AWARD_KILL -> " for destroying " + unit(scored.getUnit()) + ".";
                    case AWARD_SLAY_THE_WARLORD -> " for Slay the Warlord.";
                    case AWARD_GIANT_KILLER -> " for Giant Killer.";
                    case AWARD_FIRST_STRIKE -> " for First Strike.";
                    case AWARD_LAST_MAN_STANDING -> " for Last Man Standing.";
                    default -> " for clearing the battlefield.";
                };
    }

    private String hits(HitsRolled hits, List<Roll> rolls) {
        if (hits.getStriker() != 0) {
            return new AssaultNarrator(lineup).blows(hits, rolls);
        }
        String noun = hits.getSnapShots() ? "snap shot" : "shot";
        return hits.getWeapon() + ", " + count(hits.getShots(), noun) + Wording.test(rolls) + ": "
                + count(hits.getHits(), "hit") + ".";
    }

    private static String agreement(Agreement agreement) {
        if (!agreement.hasAccepted()) {
            return seat(agreement.getSeat()) + " proposes: " + agreement.getDescription() + ".";
        }
        return seat(Battle.enemyOf(agreement.getSeat()))
                + (agreement.getAccepted() ? " accepts: " + agreement.getDescription() + "." : " declines.");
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
