package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a clause an option that a unit may choose once its combat is resolved. Its effects fall on the unit itself,
 * unless it has a {@code target} or {@code bystanders}.
 *
 * @param open the results after which it is offered; with none, any
 * @param duty whether the unit is bound to take it
 * @param target it falls on one enemy of the combat that has made one of these choices
 * @param bystanders it falls on each enemy within so many inches that had no part in the combat
 * @param perModel it happens once for each model that has the rule, with its own roll and its own target
 * @param oneUnit only one of a side's units may take it in a combat
 * @param last it waits until every unit has chosen
 */
public record AftermathOption(
        String name,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Result> open,

        @Nullable Duty duty,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Conduct> target,

        int bystanders,
        boolean perModel,
        boolean oneUnit,
        boolean last) {

    /** How the combat went for the unit's side. */
    public enum Result {
        WIN,
        TIE,
        LOSS,
        /** A win, with no enemy left in the combat. */
        CLEAR_FIELD
    }

    public enum Duty {
        ALWAYS,
        /** A passed Cool check frees the unit to choose. */
        UNLESS_COOL
    }

    /** What an enemy has chosen to do. */
    public enum Conduct {
        HOLD,
        DISENGAGE,
        FALL_BACK
    }

    public AftermathOption {
        name = PackLimits.name("name", name);
        PackLimits.shortLists(Map.of("open", open, "target", target));
        PackLimits.within("bystanders", bystanders, 0, ArmyLimits.RANGE);
        PackLimits.require(target.isEmpty() || bystanders == 0, "an option has a target or bystanders, not both");
    }

    public boolean fallsOnEnemies() {
        return bystanders > 0 || !target.isEmpty();
    }
}
