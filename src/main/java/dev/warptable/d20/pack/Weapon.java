package dev.warptable.d20.pack;

import dev.warptable.content.DiceExpression;
import dev.warptable.d20.check.DifficultyClasses;
import dev.warptable.encounter.state.Labels;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A melee weapon, or a ranged one if it has a range increment in feet.
 *
 * @param threat the lowest face that threatens a critical hit; 20 if absent
 * @param multiplier how often a critical hit rolls its damage; twice if absent
 * @param reach extra feet
 */
public record Weapon(
        String name,
        DiceExpression damage,
        int increment,
        boolean twoHanded,
        @Nullable Integer threat,
        @Nullable Integer multiplier,
        int reach) {
    public static final Weapon UNARMED = new Weapon("Bare hands", new DiceExpression(1, 3, 0), 0, false, null, null, 0);

    public Weapon {
        name = Labels.name(name);
        SheetValue.require("increment", increment, 0, 1000);
        SheetValue.require(
                "threat", Objects.requireNonNullElse(threat, DifficultyClasses.DIE), 2, DifficultyClasses.DIE);
        SheetValue.require("multiplier", Objects.requireNonNullElse(multiplier, 2), 2, 4);
        SheetValue.require("reach", reach, 0, 20);
    }

    public boolean isRanged() {
        return increment > 0;
    }
}
