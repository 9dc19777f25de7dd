package dev.warptable.battle.reaction;

import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.pack.ReactionAction;
import dev.warptable.battle.rules.ClauseSearch;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.ReactionDeclared;
import dev.warptable.proto.battle.Side;
import dev.warptable.proto.battle.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The limits and the cost that all reactions share, psychic or not. The cause is that of the window. */
public final class Reactions {
    private Reactions() {}

    /** Returns why the unit cannot make the reaction, or null if it can.  */
    public static @Nullable String whyNot(Battle battle, UnitCard unit, PowerCard card, int cause) {
        Power power = card.power();
        String absent = Placing.whyAbsent(battle, unit);
        if (battle.locked(unit) && !admitsLocked(battle, unit, cause)) {
            return "A unit that is locked in combat cannot react.";
        } else if (absent != null) {
            return absent;
        } else if (battle.has(unit, Status.STATUS_STUNNED)) {
            return "A Stunned unit cannot declare any reaction.";
        } else if (battle.has(unit, Status.STATUS_ROUTED)) {
            return "A Routed unit cannot declare any reaction.";
        } else if (battle.did(unit, Deed.DEED_REACTED)) {
            return "A unit may react only once in each player turn.";
        }
        RuleContext context = ReactionWindows.context(battle, unit, cause).declaring(power.name());
        String forbidden = context.whyNot(Permission.REACT);
        if (forbidden != null) {
            return forbidden;
        } else if (battle.reactionPoints(unit.seat()) < cost(context, power)) {
            return "There are not enough reaction points left.";
        }
        String lacking = power.action() == null || power.common() ? null : PowerTerms.whyLacking(battle, unit, card);
        return lacking != null ? lacking : PowerTerms.whyNot(context, power);
    }

    /** A combat's windows admit its units, and the end of a charge a unit that only the charger has locked. */
    private static boolean admitsLocked(Battle battle, UnitCard unit, int cause) {
        if (battle.lineup().isUnit(cause)) {
            return false;
        }
        BattleEntity entity = battle.get(cause);
        return entity.hasCombat()
                || (entity.getCharge().getRolled()
                        && Contact.enemies(battle, unit).equals(List.of(ReactionWindows.attacker(battle, cause))));
    }

    /** A quick test: false means that the Reactive player has no point left, and that no reaction can be free. */
    static boolean canAffordAny(Battle battle) {
        return battle.reactionPoints(battle.reactiveSeat()) > 0
                || battle.lineup().rules().hasFreeReaction()
                || ClauseSearch.isInPlay(battle, Quantity.REACTION_COST);
    }

    /** For a reaction with an action, whose range is the most inches to the enemy. */
    public static @Nullable String whyTooFar(LineOfSight sight, UnitCard unit, Power power, UnitCard enemy) {
        int range = power.target().range();
        return range == 0 || sight.seemsWithin(unit, enemy, range * Plane.INCH)
                ? null
                : "The enemy must be within " + range + "\" and in sight.";
    }

    /** Spends the unit's reaction. One with an action has its effects at once, on the unit itself. */
    public static void declare(Battle battle, UnitCard unit, Power power, int cause) {
        int cost = power.paidOnPass() && power.action() == null
                ? 0
                : cost(ReactionWindows.context(battle, unit, cause), power);
        battle.mark(unit, Deed.DEED_REACTED);
        PowerTerms.noteUse(battle, unit, power);
        pay(battle, unit.seat(), cost);
        battle.emit(BattleEvent.newBuilder()
                .setReaction(ReactionDeclared.newBuilder()
                        .setName(power.name())
                        .setUnit(unit.id())
                        .setPointsLeft(battle.side(unit.seat()).getReactionPoints())));
        Triggers.fire(RuleContext.of(battle, unit), Step.REACTING);
        for (int part = 0; power.action() != null && part < power.effects().size(); part++) {
            EffectUse.Origin origin = new EffectUse.Origin(power.name(), "", part, unit, null, false);
            battle.callbacks()
                    .apply(battle, new EffectUse(power.effects().get(part), origin, unit, EffectUse.Occasion.NONE));
        }
    }

    /** Pays for a reaction that costs nothing until it takes effect. */
    public static void payOnPass(Battle battle, UnitCard unit, Power power) {
        pay(battle, unit.seat(), cost(RuleContext.of(battle, unit), power));
    }

    /** No rule makes a psychic reaction free. */
    private static int cost(RuleContext context, Power power) {
        boolean psychic = power.psychic() || power.action() == ReactionAction.NULLIFY;
        return Math.max(psychic ? 1 : 0, context.declaring(power.name()).value(Quantity.REACTION_COST, power.cost()));
    }

    private static void pay(Battle battle, int seat, int cost) {
        Side side = battle.side(seat);
        battle.put(side.toBuilder().setReactionPoints(Math.max(0, side.getReactionPoints() - cost)));
    }
}
