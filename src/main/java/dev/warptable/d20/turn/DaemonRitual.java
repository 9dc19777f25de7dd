package dev.warptable.d20.turn;

import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.encounter.state.Durations;
import dev.warptable.proto.encounter.Effect;

/** How the daemon in a possessed psyker takes physical form: two hours in which it does nothing else. */
public final class DaemonRitual {
    private static final int ROUNDS = 1200;

    private DaemonRitual() {}

    static boolean isPossible(Actor actor) {
        return actor.is(Condition.POSSESSED) && !actor.is(Condition.INCARNATE) && !actor.is(Condition.RITUAL);
    }

    static void begin(Actor actor) {
        actor.add(
                Effect.newBuilder().setName(Condition.RITUAL).setExpiry(Durations.untilTurnStarts(actor.id(), ROUNDS)));
    }

    public static void complete(Actor actor) {
        actor.mark(Condition.INCARNATE, true);
        actor.edit(sheet -> sheet.setCreature("daemon"));
        actor.game()
                .askGameMaster("The daemon in " + actor.name()
                        + " has taken physical form. Edit its sheet, or bring in the daemon in its place.");
    }
}
