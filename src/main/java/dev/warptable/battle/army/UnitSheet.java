package dev.warptable.battle.army;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A unit. Traits, rules and weapons belong to its models.
 *
 * @param role its battlefield role, such as High Command, which secondary objectives look at
 * @param faction units that name different ones share no transport, and mix uneasily
 */
public record UnitSheet(
        String name,
        int points,
        @Nullable String role,
        @Nullable String faction,
        List<ModelSheet> models) {
    public UnitSheet(String name, int points, List<ModelSheet> models) {
        this(name, points, null, null, models);
    }

    public UnitSheet with(List<ModelSheet> others) {
        return new UnitSheet(name, points, role, faction, others);
    }

    public UnitSheet {
        role = role == null ? null : ArmyLimits.optionalName(role);
        faction = faction == null ? null : ArmyLimits.optionalName(faction);
        name = ArmyLimits.name(name);
        ArmyLimits.within("points", points, 0, ArmyLimits.POINTS);
        models = ArmyLimits.atMost("models", models, ArmyLimits.MODELS_IN_UNIT);
        ArmyLimits.within("a unit's number of models", count(models), 1, ArmyLimits.MODELS_IN_UNIT);
        if (count(models) > 1 && models.stream().anyMatch(model -> model.type() == ModelType.VEHICLE)) {
            throw new IllegalArgumentException("a vehicle is a unit by itself: list each as its own unit");
        }
    }

    /** A unit for each model, among which its points are shared. */
    public Stream<UnitSheet> split() {
        List<ModelSheet> singles = models.stream()
                .flatMap(model -> Collections.nCopies(model.count(), model.times(1)).stream())
                .toList();
        int all = singles.size();
        return IntStream.range(0, all)
                .mapToObj(i -> new UnitSheet(
                        name, points / all + (i < points % all ? 1 : 0), role, faction, List.of(singles.get(i))));
    }

    public int modelCount() {
        return count(models);
    }

    private static int count(List<ModelSheet> models) {
        return models.stream().mapToInt(ModelSheet::count).sum();
    }
}
