package dev.warptable.battle.state;

import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.ObjectiveScored;
import dev.warptable.proto.battle.Side;

/** Victory points. */
public final class Scores {
    private Scores() {}

    public static void add(Battle battle, ObjectiveScored.Builder scored) {
        if (scored.getPoints() > 0) {
            Side side = battle.side(scored.getSeat());
            battle.put(side.toBuilder().setVictoryPoints(side.getVictoryPoints() + scored.getPoints()));
            battle.emit(BattleEvent.newBuilder().setScored(scored));
        }
    }
}
