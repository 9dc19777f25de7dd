package dev.warptable.d20.combat;

import dev.warptable.d20.check.Squares;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.sheet.ActionCost;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.proto.d20.Budget;
import org.jspecify.annotations.Nullable;

/** A way of moving. */
public enum MoveMode implements NamedEnum {
    MOVE("moves", ActionCost.MOVE, 1),
    STEP("steps", ActionCost.FREE, 0),
    WITHDRAW("withdraws", ActionCost.FULL_ROUND, 2),
    RUN("runs", ActionCost.FULL_ROUND, 4),
    CHARGE("charges", ActionCost.FULL_ROUND, 2);

    final String manner;
    final ActionCost cost;
    private final int speeds;

    MoveMode(String manner, ActionCost cost, int speeds) {
        this.manner = manner;
        this.cost = cost;
        this.speeds = speeds;
    }

    /** Returns how far the actor can go this way. One who is prone can only crawl a square. */
    public int allowance(Actor actor) {
        return this == STEP || actor.is(Condition.PRONE)
                ? Squares.SIDE
                : speeds * actor.stats().speed();
    }

    /** Returns why the actor cannot move this way, or null. It does not check the cost. */
    public @Nullable String whyNot(Actor actor) {
        Budget used =
                actor.game().encounter().isActing(actor.id()) ? actor.sheet().getBudget() : Budget.getDefaultInstance();
        if (actor.has(ConditionFlag.NO_MOVING) || actor.stats().speed() == 0) {
            return actor.name() + " cannot move.";
        }
        if (used.getStepped() || (this == STEP && used.getMoved())) {
            return "A five-foot step is the only movement of its turn.";
        }
        if (this != MOVE && actor.is(Condition.PRONE)) {
            return actor.name() + " is prone, and can only crawl.";
        }
        return (this == RUN || this == CHARGE) && actor.has(ConditionFlag.NO_RUNNING)
                ? actor.name() + " cannot run or charge."
                : null;
    }
}
