package dev.warptable.battle.reaction.action;

import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.challenge.Challenges;
import dev.warptable.battle.morale.CheckWindows;
import dev.warptable.battle.psychic.EffectQueue;
import dev.warptable.battle.reaction.Discounts;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actions that leave no choice, and only change the course of what is under way. */
record Interruption(Actor actor) implements Performance {
    @Override
    public @Nullable String whyNot() {
        Effect effect = actor.use().effect();
        if (effect instanceof ActionEffect.Spurn) {
            return actor.use().occasion().combat() != 0 && Challenges.outclasses(melee(), actor.unit())
                    ? null
                    : "Each model that could accept must have more Weapon Skill than the challenger.";
        }
        return effect instanceof ActionEffect.FightAgain
                        && (actor.use().occasion().combat() == 0
                                || melee().units(actor.battle().activeSeat()).isEmpty())
                ? "No enemy is left in the combat."
                : null;
    }

    private Melee melee() {
        return new Melee(actor.battle(), actor.use().occasion().combat());
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        Battle battle = actor.battle();
        Effect effect = actor.use().effect();
        if (effect instanceof ActionEffect.Wait wait) {
            EffectQueue.hold(battle, actor.use(), wait.then(), wait.window());
        } else if (effect instanceof ActionEffect.Discount) {
            Discounts.grant(battle, actor.use().origin().unit(), battle.lineup().power(actor.reaction()));
        } else if (effect instanceof ActionEffect.FreeAttacker) {
            freeAttacker();
        } else if (effect instanceof ActionEffect.Steady) {
            steady();
        } else if (effect instanceof ActionEffect.FightAgain) {
            melee().put(melee().state().toBuilder().setAgain(true));
        } else if (effect instanceof ActionEffect.Spurn) {
            melee().put(melee().state().toBuilder().clearDuellists());
        }
        return List.of();
    }

    /** A vehicle that splits its fire goes on to its other targets anyway. */
    private void freeAttacker() {
        Battle battle = actor.battle();
        Attack attack = actor.attack();
        UnitCard attacker = battle.lineup().unit(attack.getAttacker());
        if (!attack.getSplit()
                && !ShootingAttack.canAttack(
                        battle, attacker, battle.lineup().unit(attack.getTarget()), attack.getKind())) {
            Unit state = battle.state(attacker);
            battle.put(
                    attacker,
                    state.toBuilder()
                            .clearDeeds()
                            .addAllDeeds(state.getDeedsList().stream()
                                    .filter(deed -> deed != Deed.DEED_SHOT)
                                    .toList()));
        }
    }

    private void steady() {
        Battle battle = actor.battle();
        Unit state = battle.state(actor.unit());
        CheckWindows.avert(battle, actor.unit());
        battle.put(
                actor.unit(),
                state.toBuilder()
                        .clearPendingChecks()
                        .addAllPendingChecks(state.getPendingChecksList().stream()
                                .filter(check -> check.getStatus() != Status.STATUS_ROUTED)
                                .toList()));
    }
}
