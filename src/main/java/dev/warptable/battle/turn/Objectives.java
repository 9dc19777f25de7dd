package dev.warptable.battle.turn;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ObjectiveControl;
import dev.warptable.battle.state.Scores;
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
            if (marker.getVanguardScored()) {
                battle.put(
                        id,
                        BattleEntity.newBuilder()
                                .setObjective(marker.toBuilder().clearVanguardScored()));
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
                    battle.activeSeat(),
                    Award.AWARD_MARKER,
                    ObjectiveControl.isShaken(battle, ours.unit()) ? 1 : points(battle.present(ours.unit()), marker),
                    ours.unit().id(),
                    id);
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

    private static int points(List<ModelCard> models, Objective marker) {
        int points = Scores.majority(models, Rule.VANGUARD).isPresent()
                ? 1
                : marker.getValue() + Scores.majority(models, Rule.LINE).orElse(0) + oversight(models);
        return models.stream()
                .filter(model -> model.rules().has(Rule.SUPPORT_UNIT))
                .mapToInt(model -> model.rules().x(Rule.SUPPORT_UNIT))
                .reduce(points, Math::min);
    }

    /** What a Comptroller adds, in a unit of its own faction that is mostly rank and file. */
    private static int oversight(List<ModelCard> models) {
        long officers = models.stream()
                .filter(model ->
                        model.is(SubType.COMMAND) || model.is(SubType.SPECIALIST) || model.is(SubType.CHAMPION))
                .count();
        return officers * 2 > models.size()
                ? 0
                : models.stream()
                        .filter(model ->
                                models.stream().allMatch(mate -> mate.ownUnit().sharesFactionWith(model.ownUnit())))
                        .mapToInt(model -> model.rules().x(Rule.COMPTROLLER))
                        .max()
                        .orElse(0);
    }
}
