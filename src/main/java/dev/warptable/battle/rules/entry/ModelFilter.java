package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;
import java.util.Map;

/**
 * Which models something is about. Every term that is given must hold, and a bare name stands for {@code is}. The names
 * are kept as their keys.
 *
 * @param is traits, types, sub-types or rules that it has, all of them
 * @param isNot those that it has none of
 * @param toughest it is tougher than some model that was bought in its unit
 * @param atLeast lower bounds on its printed characteristics
 * @param atMost upper bounds on them
 */
public record ModelFilter(
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> is,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> isNot,

        boolean toughest,
        Map<Stat, Integer> atLeast,
        Map<Stat, Integer> atMost) {
    public ModelFilter {
        is = PackLimits.keys("is", is);
        isNot = PackLimits.keys("isNot", isNot);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ModelFilter named(String name) {
        return new ModelFilter(List.of(name), List.of(), false, Map.of(), Map.of());
    }
}
