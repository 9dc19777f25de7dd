package dev.warptable.battle.turn;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Scores;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.proto.battle.Objective;
import dev.warptable.proto.battle.ObjectiveScored;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who holds the markers in the Active player's Victory sub-phase. */
final class Objectives {
    private static final int RANGE = 3 * Plane.INCH;

    private record Claim(UnitCard unit, int strength) {}

    private Objectives() {}

    /** The most valuable marker is settled first, since a unit holds or contests only one. */
    static void score(Battle battle) {
        List<Integer> markers = IntStream.range(
                        0, battle.lineup().mission().objectives().size())
                .mapToObj(battle.lineup()::objectiveId)
                .sorted(Comparator.comparingInt(
                        id -> -battle.get(id).getObjective().getValue()))
                .toList();
        Set<UnitCard> busy = new HashSet<>();
        for (int id : markers) {
            Objective marker = battle.get(id).getObjective();
            Claim ours = strongest(battle, battle.activeSeat(), marker, busy);
            if (ours == null) {
                continue;
            }
            Claim theirs = strongest(battle, battle.reactiveSeat(), marker, busy);
            if (theirs != null && theirs.strength() >= ours.strength()) {
                busy.add(theirs.unit());
                continue;
            }
            busy.add(ours.unit());
            Scores.add(
                    battle,
                    ObjectiveScored.newBuilder()
                            .setSeat(battle.activeSeat())
                            .setObjective(id)
                            .setUnit(ours.unit().id())
                            .setPoints(points(battle.present(ours.unit()), marker)));
        }
    }

    private static @Nullable Claim strongest(Battle battle, int seat, Objective marker, Set<UnitCard> busy) {
        Disc centre = new Disc(Plane.of(marker.getPosition()), 0);
        return battle.lineup().units(seat).stream()
                .filter(unit -> !busy.contains(unit) && canHold(battle, unit))
                .map(unit -> new Claim(
                        unit,
                        battle.present(unit).stream()
                                .filter(model -> battle.base(model).gapTo(centre) <= RANGE)
                                .mapToInt(model -> 1 + model.rules().x(Rule.LINE))
                                .sum()))
                .filter(claim -> claim.strength() > 0)
                .max(Comparator.comparingInt(Claim::strength))
                .orElse(null);
    }

    private static boolean canHold(Battle battle, UnitCard unit) {
        return battle.state(unit).getStatusesCount() == 0
                && !unit.vehicle()
                && !unit.contains(ModelType.CAVALRY)
                && !unit.contains(ModelType.AUTOMATA)
                && battle.present(unit).stream()
                        .noneMatch(model -> model.rules().has(Rule.HEEDLESS));
    }

    private static int points(List<ModelCard> models, Objective marker) {
        int points = marker.getValue() + majority(models, Rule.LINE).orElse(0);
        return Math.min(points, majority(models, Rule.SUPPORT_UNIT).orElse(points));
    }

    private static Optional<Integer> majority(List<ModelCard> models, Rule rule) {
        List<Integer> values = models.stream()
                .filter(model -> model.rules().has(rule))
                .map(model -> model.rules().x(rule))
                .toList();
        return values.size() * 2 > models.size() ? Optional.of(Collections.min(values)) : Optional.empty();
    }
}
