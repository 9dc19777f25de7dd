package dev.warptable.d20.sheet;

import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.proto.d20.Budget;
import org.jspecify.annotations.Nullable;

/** What an action takes of a turn. Outside initiative nothing is counted. */
public enum ActionCost {
    FREE,
    MOVE,
    STANDARD,
    FULL_ROUND;

    /** Returns why the actor cannot afford it, or null. */
    public @Nullable String whyNot(Actor actor) {
        if (this == FREE || !actor.game().inInitiative()) {
            return null;
        }
        Budget used = actor.sheet().getBudget();
        boolean single = actor.has(ConditionFlag.ONE_ACTION) || isSurpriseRound(actor.game());
        if (used.getActions() + actions() > (single ? 1 : 2)) {
            return actor.name()
                    + (single
                            ? " has only one move or standard action this turn."
                            : " has too little of the turn left.");
        }
        return this == STANDARD && used.getStandard() ? actor.name() + " has already taken a standard action." : null;
    }

    private int actions() {
        return this == FULL_ROUND ? 2 : 1;
    }

    private static boolean isSurpriseRound(Game game) {
        return game.encounter().scene().getRound() == 1
                && game.present().stream().anyMatch(other -> other.is(Condition.UNAWARE));
    }

    public void pay(Actor actor) {
        if (this != FREE && actor.game().encounter().isActing(actor.id())) {
            Budget used = actor.sheet().getBudget();
            actor.edit(sheet -> sheet.getBudgetBuilder()
                    .setActions(used.getActions() + actions())
                    .setStandard(used.getStandard() || this != MOVE)
                    .setStrained(this != MOVE && actor.is(Condition.DISABLED)));
        }
    }
}
