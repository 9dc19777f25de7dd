package dev.warptable.battle.army;

import java.util.List;

/**
 * One player's army.
 *
 * @param points its cost; 0 stands for the sum of its units' costs
 * @param rules special rules of the army as a whole
 * @param other the names of army-wide reactions, gambits and the like
 */
public record Army(String name, int points, List<UnitSheet> units, List<SpecialRule> rules, List<String> other) {
    public Army {
        name = Limits.name(name);
        units = Limits.atMost("units", units, Limits.UNITS);
        if (units.isEmpty()) {
            throw new IllegalArgumentException("an army needs at least one unit");
        }
        Limits.within("an army's number of models", modelsIn(units), 1, Limits.MODELS);
        if (points == 0) {
            points = units.stream().mapToInt(UnitSheet::points).sum();
        }
        Limits.within("points", points, 0, Limits.POINTS);
        rules = Limits.rules(rules);
        other = Limits.names("other entries", other);
    }

    public int modelCount() {
        return modelsIn(units);
    }

    private static int modelsIn(List<UnitSheet> units) {
        return units.stream().mapToInt(UnitSheet::modelCount).sum();
    }
}
