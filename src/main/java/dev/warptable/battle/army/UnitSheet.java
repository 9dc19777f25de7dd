package dev.warptable.battle.army;

import java.util.List;

/** A unit. Traits, rules and weapons belong to its models. */
public record UnitSheet(String name, int points, List<ModelSheet> models) {
    public UnitSheet {
        name = Limits.name(name);
        Limits.within("points", points, 0, Limits.POINTS);
        models = Limits.atMost("models", models, Limits.MODELS_IN_UNIT);
        Limits.within("a unit's number of models", count(models), 1, Limits.MODELS_IN_UNIT);
        if (count(models) > 1 && models.stream().anyMatch(model -> model.type() == ModelType.VEHICLE)) {
            throw new IllegalArgumentException("a vehicle is a unit by itself: list each as its own unit");
        }
    }

    public int modelCount() {
        return count(models);
    }

    private static int count(List<ModelSheet> models) {
        return models.stream().mapToInt(ModelSheet::count).sum();
    }
}
