package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Asks for models on the table near those that a condition is about.
 *
 * @param to whose models are looked for, from the side of the affected unit
 * @param within the most inches; without it, anywhere on the table
 * @param from what the gap is measured from; the affected unit if it is left out
 * @param by filters for the models that it is measured from
 * @param model filters of which such a model passes one
 * @param unit a filter that its unit passes
 * @param wholly the whole base that the gap is measured from is within it
 * @param inSight it is seen by a model that it is near
 */
public record Nearby(
        Side to,
        @Nullable Integer within,
        @Nullable From from,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ModelFilter> by,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ModelFilter> model,

        @Nullable UnitFilter unit,
        boolean wholly,
        boolean inSight) {

    public enum Side {
        FRIENDS,
        /** Friends outside the unit that the gap is measured from. */
        OTHER_FRIENDS,
        ENEMIES
    }

    public enum From {
        UNIT,
        MODEL,
        /** The second unit of the action. */
        OTHER
    }

    public Nearby {
        PackLimits.shortLists(Map.of("by", by, "model", model));
        PackLimits.within("within", Objects.requireNonNullElse(within, 0), 0, ArmyLimits.RANGE);
    }
}
