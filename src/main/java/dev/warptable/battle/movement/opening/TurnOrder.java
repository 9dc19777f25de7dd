package dev.warptable.battle.movement.opening;

import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Topic;
import dev.warptable.proto.table.Roll;

/** The roll-offs before a battle, and Seizing the Initiative. */
public final class TurnOrder {
    private static final String SEIZE = "seize";

    private TurnOrder() {}

    public static void chooseFirst(Battle battle, int unused) {
        if (battle.lineup().mission().redFirst()) {
            putFirst(battle, 0);
        } else {
            rollOff(battle, "going second");
        }
    }

    /** The loser goes first. */
    public static void rollOff(Battle battle, String prize) {
        int lead = 0;
        while (lead == 0) {
            Roll.Builder red = Rolls.start(0, 0);
            Roll.Builder blue = Rolls.start(1, 0);
            lead = Rolls.add(battle, red) - Rolls.add(battle, blue);
            Rolls.report(
                    battle,
                    DiceRolled.newBuilder().setKind(RollKind.ROLL_KIND_ROLL_OFF).setCause(prize),
                    red,
                    blue);
        }
        putFirst(battle, lead < 0 ? 0 : 1);
    }

    private static void putFirst(Battle battle, int seat) {
        battle.put(battle.turn().toBuilder().setFirstSeat(seat).setActiveSeat(seat));
    }

    public static void askSeize(Battle battle, int unused, Offers offers) {
        int second = Battle.enemyOf(battle.turn().getFirstSeat());
        if (!battle.delegates(second, Topic.TOPIC_ORDER)) {
            offers.ask(second, "Try to Seize the Initiative? On a 6, you take the first turn.");
            offers.add(SEIZE, 0, "Roll to go first");
            offers.add(ReactionWindows.PASS, 0, "Go second");
        }
    }

    public static void answerSeize(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(SEIZE)) {
            seize(battle, unused);
        }
    }

    public static void seize(Battle battle, int unused) {
        int second = Battle.enemyOf(battle.turn().getFirstSeat());
        Roll.Builder roll = Rolls.start(second, Rolls.D6);
        boolean seized = Rolls.add(battle, roll) == Rolls.D6;
        Rolls.report(
                battle,
                DiceRolled.newBuilder().setKind(RollKind.ROLL_KIND_SEIZE).setPassed(seized),
                roll);
        if (seized) {
            putFirst(battle, second);
        }
    }
}
