package dev.warptable.battle.psychic;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.movement.Moves;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.pack.WindowContext;
import dev.warptable.battle.reaction.PowerTerms;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.PowerDeclared;
import dev.warptable.proto.battle.Trigger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declaring a power or reaction from a pack, in whichever window it belongs to. */
public final class PowerDeclaration implements WindowAction {
    private static final String TARGET = "target";

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        List<Lineup.Caster> casters = battle.lineup()
                .casters(WindowContext.isReactive(trigger) ? battle.reactiveSeat() : battle.activeSeat(), trigger);
        LineOfSight sight = null;
        for (int i = 0; i < casters.size(); i++) {
            ModelCard focus = casters.get(i).model();
            PowerCard card = casters.get(i).card();
            if (offers.allows(card.verb(), focus.id(), whyNot(battle, focus, card, trigger, cause))) {
                sight = sight == null ? new LineOfSight(battle) : sight;
                offerTargets(battle, sight, focus, card, trigger, cause, offers);
            }
        }
    }

    /** What any use of psychic ability needs of a model. */
    static @Nullable String whyNotFocus(Battle battle, ModelCard focus) {
        if (!focus.psyker()) {
            return "Only a Psyker can use a psychic power or reaction.";
        }
        if (battle.isPresent(focus)) {
            return null;
        }
        return !battle.isStanding(focus)
                ? "The model has been removed as a casualty."
                : "No psychic power or reaction can be used from Reserves, a transport or off the battlefield.";
    }

    private static @Nullable String whyNot(Battle battle, ModelCard focus, PowerCard card, Trigger trigger, int cause) {
        Power power = card.power();
        UnitCard unit = battle.unitOf(focus);
        String unable = power.psychic() ? whyNotFocus(battle, focus) : whyNotBearer(battle, focus, card, trigger);
        if (unable == null && power.psychic() && HooksInPlay.include(battle, Permission.MANIFEST)) {
            unable = RuleContext.of(battle, focus).whyNot(Permission.MANIFEST);
        }
        if (unable != null) {
            return unable;
        } else if (power.reaction()) {
            return Reactions.whyNot(battle, unit, card, cause);
        } else if (!power.psychic()) {
            String spent = AbilityUses.whySpent(battle, focus, card);
            if (spent != null) {
                return spent;
            }
        } else if (battle.did(unit, Deed.DEED_USED_POWER)) {
            return "A unit may use only one psychic power in its turn, even if that one failed.";
        } else if (battle.wasNullified(unit.seat(), power.name())) {
            return "A nullified Curse cannot be tried again in the same turn.";
        } else if (battle.did(unit, Deed.DEED_DECLARED_CHARGE) && battle.disordered(unit)) {
            return "Models that make a Disordered charge cannot manifest.";
        }
        String busy = trigger == Trigger.TRIGGER_SELECTED_TO_MOVE ? Moves.whyNotSelect(battle, unit) : null;
        return busy != null || !power.hasTerms()
                ? busy
                : PowerTerms.whyNot(ReactionWindows.context(battle, unit, cause), power);
    }

    /** An ability or a plain reaction is the unit's, so its first bearer speaks for all, unless an ability's range is measured from its user. */
    private static @Nullable String whyNotBearer(Battle battle, ModelCard model, PowerCard card, Trigger trigger) {
        UnitCard unit = battle.unitOf(model);
        boolean absent = (trigger == Trigger.TRIGGER_BEFORE_BATTLE
                        || card.power().target().reserves())
                && !battle.onTable(unit);
        for (ModelCard mate : absent ? battle.standing(unit) : battle.present(unit)) {
            if (mate == model) {
                return absent ? null : PowerTerms.whyLacking(battle, unit, card);
            } else if (mate.powers().contains(card)
                    && (card.power().reaction() || card.power().target().range() == 0)) {
                break;
            }
        }
        return "The unit declares it through its first model on the table that has it.";
    }

    private static void offerTargets(
            Battle battle,
            LineOfSight sight,
            ModelCard focus,
            PowerCard card,
            Trigger trigger,
            int cause,
            Offers offers) {
        Power power = card.power();
        int side = power.targetsEnemies() ? Battle.enemyOf(focus.seat()) : focus.seat();
        List<UnitCard> candidates = PowerTargeting.candidates(battle, trigger, cause, side);
        List<Integer> targets = new ArrayList<>(candidates.size());
        for (int i = 0; i < candidates.size(); i++) {
            UnitCard unit = candidates.get(i);
            if (offers.allows(
                    card.verb(),
                    focus.id(),
                    unit.id(),
                    PowerTargeting.whyNot(battle, sight, focus, power, cause, unit))) {
                targets.add(unit.id());
            }
        }
        if (offers.explaining()) {
            for (UnitCard unit : battle.lineup().units(Battle.enemyOf(side))) {
                offers.allows(
                        card.verb(),
                        focus.id(),
                        unit.id(),
                        (power.psychic() ? power.curse() ? "A Curse" : "A Blessing" : "It") + " must target "
                                + (power.targetsEnemies() ? "an enemy." : "a friend."));
            }
        }
        if (offers.allows(card.verb(), focus.id(), targets.isEmpty() ? "The power has no legal target." : null)) {
            offers.addNamed(
                    card.verb(),
                    focus.id(),
                    card.label(),
                    focus.shortTitle(),
                    new Offers.Pick(
                            TARGET, "Target", targets, 1, 1 + power.target().extra()));
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.startsWith(PowerCard.VERB_PREFIX);
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        ModelCard focus = battle.lineup().model(choice.subject());
        UnitCard unit = battle.unitOf(focus);
        Power power = focus.power(choice.verb());
        if (power.reaction()) {
            Reactions.declare(battle, unit, power, cause);
        } else {
            if (power.psychic()) {
                battle.mark(unit, Deed.DEED_USED_POWER);
            } else {
                AbilityUses.note(battle, focus, power, choice.verb());
            }
            PowerTerms.noteUse(battle, unit, power);
        }
        if (power.halts()) {
            battle.mark(unit, Deed.DEED_SELECTED_TO_MOVE);
        }
        List<Integer> targets = choice.entities(TARGET);
        Cast.Builder cast =
                Cast.newBuilder().setPower(power.name()).setFocus(focus.id()).addAllTargets(targets);
        RuleContext window = ReactionWindows.context(battle, unit, cause);
        UnitCard other = window.other().unit();
        cast.setOther(other == null ? 0 : other.id()).setCombat(window.combat());

        PowerDeclared.Builder declared = PowerDeclared.newBuilder()
                .setPower(power.name())
                .setFocus(focus.id())
                .addAllTargets(targets);
        switch (power.kind()) {
            case CURSE -> battle.emit(BattleEvent.newBuilder().setCurse(declared));
            case BLESSING -> battle.emit(BattleEvent.newBuilder().setBlessing(declared));
            case ABILITY -> battle.emit(BattleEvent.newBuilder().setAbility(declared));
            case REACTION -> {}
        }
        if (!power.psychic()) {
            cast.addAllAffected(targets);
        }
        battle.flow().call(PowerResolution.PROCEDURE, battle.create(cast));
    }
}
