package dev.warptable.battle.turn;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.scoring.ObjectiveControl;
import dev.warptable.battle.scoring.Scores;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Award;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Objective;
import dev.warptable.proto.battle.Turn;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Scores the objective markers that the Active player holds in the Victory sub-phase. */
final class Objectives {
    private record Claim(UnitCard unit, int strength) {}

    private Objectives() {}

    /** At the start of a player turn. A side that is far behind as the last battle turn begins goes on the Counter Offensive. */
    static void prepare(Battle battle) {
        for (int id : ObjectiveControl.all(battle)) {
            Objective marker = battle.get(id).getObjective();
            if (marker.getCleared()) {
                battle.put(
                        id,
                        BattleEntity.newBuilder()
                                .setObjective(marker.toBuilder().clearCleared()));
            }
        }
        Turn turn = battle.turn();
        Mission mission = battle.lineup().mission();
        if (mission.counterOffensive()
                && turn.getBattleTurn() == mission.turns()
                && turn.getActiveSeat() == turn.getFirstSeat()) {
            for (int seat = 0; seat < Lineup.SEAT_NAMES.size(); seat++) {
                int theirs = battle.side(Battle.enemyOf(seat)).getVictoryPoints();
                battle.put(battle.side(seat).toBuilder()
                        .setCounterOffensive(theirs > 0 && 2 * battle.side(seat).getVictoryPoints() <= theirs));
            }
        }
    }

    /** The most valuable marker is settled first, since a unit holds or contests only one. */
    static void score(Battle battle) {
        List<Integer> markers = ObjectiveControl.all(battle);
        markers.sort(
                Comparator.comparingInt(id -> -battle.get(id).getObjective().getValue()));
        Set<UnitCard> busy = new HashSet<>();
        for (int id : markers) {
            Claim ours = strongest(battle, battle.activeSeat(), id, busy);
            if (ours == null) {
                continue;
            }
            Claim theirs = strongest(battle, battle.reactiveSeat(), id, busy);
            if (theirs != null && theirs.strength() >= ours.strength()) {
                busy.add(theirs.unit());
                continue;
            }
            busy.add(ours.unit());
            Objective marker = battle.get(id).getObjective();
            Scores.add(
                    battle,
                    Scores.award(battle.activeSeat(), Award.AWARD_MARKER)
                            .setUnit(ours.unit().id())
                            .setObjective(id)
                            .setEnemy(theirs == null ? 0 : theirs.unit().id())
                            .addCounts(ours.strength())
                            .addCounts(theirs == null ? 0 : theirs.strength()),
                    battle.hasAnyStatus(ours.unit())
                            ? ModifiedStat.plain(marker.getValue()).setTo("its status", 1)
                            : ObjectiveControl.worth(battle, ours.unit(), marker.getValue()));
            if (battle.lineup().mission().depleting()) {
                battle.put(
                        id,
                        BattleEntity.newBuilder()
                                .setObjective(marker.toBuilder().setValue(marker.getValue() - 1)));
            }
        }
    }

    private static @Nullable Claim strongest(Battle battle, int seat, int marker, Set<UnitCard> busy) {
        return battle.lineup().units(seat).stream()
                .filter(unit -> !busy.contains(unit) && ObjectiveControl.canHold(battle, unit))
                .map(unit -> new Claim(unit, ObjectiveControl.strength(battle, unit, marker)))
                .filter(claim -> claim.strength() > 0)
                .max(Comparator.comparingInt(Claim::strength))
                .orElse(null);
    }
}
