package dev.warptable.battle.turn;

import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Lineup;
import dev.warptable.battle.state.Scores;
import dev.warptable.proto.battle.ObjectiveScored;
import java.util.List;

/** The end of the battle. */
final class Victory {
    private static final int SUDDEN_DEATH_POINTS = 3;

    private Victory() {}

    /** At the end of a battle turn: finishes the match if it was the last, or a side has been swept from the table. */
    static boolean endsTheBattle(Battle battle) {
        boolean suddenDeath = false;
        for (int seat = 0; seat < Lineup.SEAT_NAMES.size(); seat++) {
            // Passengers count, but then so does their transport.
            if (battle.lineup().units(seat).stream().noneMatch(battle::onTable)) {
                suddenDeath = true;
                Scores.add(
                        battle,
                        ObjectiveScored.newBuilder()
                                .setSeat(Battle.enemyOf(seat))
                                .setPoints(SUDDEN_DEATH_POINTS));
            }
        }
        if (!suddenDeath
                && battle.turn().getBattleTurn() < battle.lineup().mission().turns()) {
            return false;
        }
        int red = battle.side(0).getVictoryPoints();
        int blue = battle.side(1).getVictoryPoints();
        int winner = red > blue ? 0 : 1;
        String verdict = red == blue ? "A draw, " : Lineup.SEAT_NAMES.get(winner) + " wins, ";
        battle.draft()
                .finish(
                        red == blue ? List.of() : List.of(winner),
                        (suddenDeath ? "Sudden Death. " : "") + verdict + Math.max(red, blue) + " victory points to "
                                + Math.min(red, blue) + ".");
        return true;
    }
}
