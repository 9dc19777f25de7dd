package dev.warptable.battle.reaction;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.ReactionDeclared;
import dev.warptable.proto.battle.Side;
import dev.warptable.proto.battle.Status;
import org.jspecify.annotations.Nullable;

/** The limits and the cost that all reactions share, psychic or not. */
public final class Reactions {
    /** The cost, in reaction points, of each reaction that every army has. */
    public static final int CORE_COST = 1;

    private Reactions() {}

    public static @Nullable String whyNot(Battle battle, UnitCard unit, int cost) {
        return battle.locked(unit)
                ? "A unit that is locked in combat cannot react."
                : whyNotInCombat(battle, unit, cost);
    }

    /** Returns why the unit cannot react to what that enemy does, or null if it can. */
    public static @Nullable String whyNot(Battle battle, UnitCard unit, int cost, UnitCard enemy) {
        boolean beneathNotice = unit.contains(SubType.SUPER_HEAVY)
                && !battle.any(
                        enemy,
                        model -> model.is(ModelType.PARAGON)
                                || model.is(SubType.SUPER_HEAVY)
                                || model.is(SubType.KNIGHT)
                                || model.is(SubType.TITAN));
        return beneathNotice
                ? "A Super-heavy vehicle reacts only to Paragons and to others of its size."
                : whyNot(battle, unit, cost);
    }

    /** Returns why the unit cannot make the reaction that is made from within a combat, or null if it can. */
    public static @Nullable String whyNotInCombat(Battle battle, UnitCard unit, int cost) {
        String absent = Placing.whyAbsent(battle, unit);
        if (absent != null) {
            return absent;
        } else if (battle.has(unit, Status.STATUS_STUNNED)) {
            return "A Stunned unit cannot declare any reaction.";
        } else if (battle.has(unit, Status.STATUS_ROUTED)) {
            return "A Routed unit cannot declare any reaction.";
        } else if (unit.contains(ModelType.AUTOMATA) && !battle.any(unit, Rule.CORTEX_CONTROLLER)) {
            return "Automata cannot react without a cortex controller.";
        } else if (unit.contains(SubType.FLYER)) {
            return "Flyers cannot react.";
        } else if (battle.any(unit, Rule.RITE_OF_PURE_THOUGHT)) {
            return "Models with the Rite of Pure Thought cannot react.";
        } else if (battle.did(unit, Deed.DEED_REACTED)) {
            return "A unit may react only once in each player turn.";
        }
        return battle.reactionPoints(unit.seat()) < cost ? "There are not enough reaction points left." : null;
    }

    public static void declare(Battle battle, UnitCard unit, String name, int cost) {
        battle.mark(unit, Deed.DEED_REACTED);
        pay(battle, unit.seat(), cost);
        battle.emit(BattleEvent.newBuilder()
                .setReaction(ReactionDeclared.newBuilder()
                        .setName(name)
                        .setUnit(unit.id())
                        .setPointsLeft(battle.side(unit.seat()).getReactionPoints())));
    }

    public static void pay(Battle battle, int seat, int cost) {
        Side side = battle.side(seat);
        battle.put(side.toBuilder().setReactionPoints(side.getReactionPoints() - cost));
    }
}
