package dev.warptable.d20.combat;

import dev.warptable.d20.check.Squares;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.Flag;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.Cost;
import dev.warptable.encounter.setup.Worded;
import dev.warptable.proto.d20.Budget;
import org.jspecify.annotations.Nullable;

/** A way of moving. */
public enum Gait implements Worded {
    MOVE("moves", Cost.MOVE, 1),
    STEP("steps", Cost.FREE, 0),
    WITHDRAW("withdraws", Cost.FULL_ROUND, 2),
    RUN("runs", Cost.FULL_ROUND, 4),
    CHARGE("charges", Cost.FULL_ROUND, 2);

    final String manner;
    final Cost cost;
    private final int speeds;

    Gait(String manner, Cost cost, int speeds) {
        this.manner = manner;
        this.cost = cost;
        this.speeds = speeds;
    }

    /** One who is prone can only crawl a square. */
    public int allowance(Actor actor) {
        return this == STEP || actor.is(Condition.PRONE)
                ? Squares.SIDE
                : speeds * actor.numbers().speed();
    }

    /** Apart from its cost. */
    public @Nullable String whyNot(Actor actor) {
        Budget used =
                actor.game().encounter().isActing(actor.id()) ? actor.sheet().getBudget() : Budget.getDefaultInstance();
        if (actor.has(Flag.NO_MOVING) || actor.numbers().speed() == 0) {
            return actor.name() + " cannot move.";
        }
        if (used.getStepped() || (this == STEP && used.getMoved())) {
            return "A five-foot step is the only movement of its turn.";
        }
        if (this != MOVE && actor.is(Condition.PRONE)) {
            return actor.name() + " is prone, and can only crawl.";
        }
        return (this == RUN || this == CHARGE) && actor.has(Flag.NO_RUNNING)
                ? actor.name() + " cannot run or charge."
                : null;
    }
}
