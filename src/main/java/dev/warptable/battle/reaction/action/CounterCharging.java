package dev.warptable.battle.reaction.action;

import dev.warptable.battle.assault.Charges;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.movement.ReactionMove;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.ChargeEnded;
import dev.warptable.proto.battle.Deed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A charge roll or a set-up move that a reaction makes at the enemy. One that falls short calls for no check. */
record CounterCharging(Actor actor, ActionEffect.CounterCharge terms) implements Performance {
    @Override
    public @Nullable String whyNot() {
        String barred = actor.whyNoEnemy();
        barred = barred != null ? barred : actor.whyBusy();
        if (barred != null) {
            return barred;
        }
        RuleContext context = RuleContext.of(actor.battle(), actor.unit()).against(actor.enemy());
        barred = ReactionMove.whyStill(actor.battle(), actor.unit(), Manoeuvre.MOVE);
        barred = barred != null ? barred : context.whyNot(Permission.CHARGE);
        return barred != null ? barred : context.reversed().whyNot(Permission.BE_CHARGED);
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        Battle battle = actor.battle();
        UnitCard unit = actor.unit();
        actor.takes(choice);
        if (terms.setUp()) {
            Charges.setUp(battle, unit, actor.enemy());
        } else {
            Charges.rollAndMove(battle, unit, actor.enemy());
        }
        boolean arrived = battle.did(unit, Deed.DEED_CHARGED);
        if (arrived || !terms.setUp()) {
            battle.emit(BattleEvent.newBuilder()
                    .setChargeEnded(ChargeEnded.newBuilder().setUnit(unit.id()).setReached(arrived)));
        }
        return arrived ? terms.arrived() : List.of();
    }
}
