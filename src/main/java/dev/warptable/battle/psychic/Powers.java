package dev.warptable.battle.psychic;

import dev.warptable.battle.field.Sight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.movement.Moves;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.PowerCard;
import dev.warptable.battle.state.Response;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Parameters;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.PowerDeclared;
import dev.warptable.proto.battle.Trigger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declaring a psychic power or psychic reaction from a pack, in whichever window it belongs to. */
public final class Powers implements Response {
    private static final String TARGET = "target";

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        Sight sight = null;
        for (ModelCard focus :
                battle.lineup().psychics(Power.reactive(trigger) ? battle.reactiveSeat() : battle.activeSeat())) {
            for (PowerCard card : focus.powers()) {
                if (card.power().window() == trigger
                        && offers.allows(card.verb(), focus.id(), whyNot(battle, focus, card.power()))) {
                    sight = sight == null ? new Sight(battle) : sight;
                    offerTargets(battle, sight, focus, card, cause, offers);
                }
            }
        }
    }

    /** What any use of psychic ability needs of a model. */
    static @Nullable String whyNotFocus(Battle battle, ModelCard focus) {
        if (!focus.psyker()) {
            return "Only a Psyker can use a psychic power or reaction.";
        }
        if (battle.state(focus).hasPosition()) {
            return null;
        }
        return battle.state(focus).getWounds() == 0
                ? "The model has been removed as a casualty."
                : "No psychic power or reaction can be used from Reserves, a transport or off the battlefield.";
    }

    private static @Nullable String whyNot(Battle battle, ModelCard focus, Power power) {
        String unable = whyNotFocus(battle, focus);
        UnitCard unit = focus.unit();
        if (unable != null) {
            return unable;
        } else if (power.reaction()) {
            return Reactions.whyNot(battle, unit, power.cost());
        } else if (battle.did(unit, Deed.DEED_USED_POWER)) {
            return "A unit may use only one psychic power in its turn, even if that one failed.";
        } else if (battle.side(unit.seat()).getNullifiedPowersList().contains(power.name())) {
            return "A nullified Curse cannot be tried again in the same turn.";
        }
        return power.window() == Trigger.TRIGGER_SELECTED_TO_MOVE ? Moves.whyNotSelect(battle, unit) : null;
    }

    private static void offerTargets(
            Battle battle, Sight sight, ModelCard focus, PowerCard card, int cause, Offers offers) {
        Power power = card.power();
        int side = power.curse() ? Battle.enemyOf(focus.seat()) : focus.seat();
        List<UnitCard> candidates = battle.lineup().units(side);
        if (Power.duringAttack(power.window())) {
            Attack attack = battle.get(cause).getAttack();
            candidates = List.of(
                    battle.lineup().unit(side == battle.activeSeat() ? attack.getAttacker() : attack.getTarget()));
        }
        List<Integer> targets = new ArrayList<>(candidates.size());
        for (UnitCard unit : candidates) {
            if (offers.allows(card.verb(), focus.id(), unit.id(), whyNotTarget(battle, sight, focus, power, unit))) {
                targets.add(unit.id());
            }
        }
        if (offers.explaining()) {
            for (UnitCard unit : battle.lineup().units(Battle.enemyOf(side))) {
                offers.allows(
                        card.verb(),
                        focus.id(),
                        unit.id(),
                        power.curse() ? "A Curse must target an enemy." : "A Blessing must target a friend.");
            }
        }
        if (offers.allows(card.verb(), focus.id(), targets.isEmpty() ? "The power has no legal target." : null)) {
            offers.add(card.verb(), focus.id(), card.label() + focus.shortTitle())
                    .addParameters(Parameters.entities(
                            TARGET, "Target", targets, 1, 1 + power.target().extra()));
        }
    }

    private static @Nullable String whyNotTarget(
            Battle battle, Sight sight, ModelCard focus, Power power, UnitCard unit) {
        Power.Targets terms = power.target();
        if (!battle.onTable(unit)) {
            return "The target must be on the battlefield.";
        } else if (terms.noVehicles() && unit.vehicle()) {
            return "The power cannot target a vehicle.";
        } else if (terms.psykers() && !hasPsyker(battle, unit)) {
            return "The power can target only a unit with a Psyker.";
        } else if (unit == focus.unit()) {
            return null;
        } else if (terms.range() == 0) {
            return "The power works only on the Focus's own unit.";
        } else if (battle.gap(focus, unit) > terms.range() * Plane.INCH) {
            return "The target is beyond the power's range.";
        }
        return sight.sees(focus, unit) ? null : "The Focus cannot see the target.";
    }

    private static boolean hasPsyker(Battle battle, UnitCard unit) {
        for (ModelCard model : unit.models()) {
            if (model.psyker() && battle.state(model).hasPosition()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean owns(String verb) {
        return verb.startsWith(PowerCard.VERB_PREFIX);
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        ModelCard focus = battle.lineup().model(choice.subject());
        Power power = focus.power(choice.verb());
        if (power.reaction()) {
            Reactions.declare(battle, focus.unit(), power.name(), power.paidOnPass() ? 0 : power.cost());
        } else {
            battle.mark(focus.unit(), Deed.DEED_USED_POWER);
        }
        if (power.halts()) {
            battle.mark(focus.unit(), Deed.DEED_SELECTED_TO_MOVE);
        }
        List<Integer> targets = choice.entities(TARGET);
        PowerDeclared.Builder declared = PowerDeclared.newBuilder()
                .setPower(power.name())
                .setFocus(focus.id())
                .addAllTargets(targets);
        battle.emit(
                power.curse()
                        ? BattleEvent.newBuilder().setCurse(declared)
                        : BattleEvent.newBuilder().setBlessing(declared));
        Cast.Builder cast =
                Cast.newBuilder().setPower(power.name()).setFocus(focus.id()).addAllTargets(targets);
        battle.flow()
                .call(Casting.PROCEDURE, battle.create(BattleEntity.newBuilder().setCast(cast)));
    }
}
