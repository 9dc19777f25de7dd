package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Profile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.content.Names;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to what some models are printed with, made once as the battle begins. It tests the model as its army lists it.
 *
 * @param is traits, types, sub-types, rules or its name, of which the model must have all
 * @param isNot those of which it must have none
 * @param any those of which it must have one
 * @param add what is added to characteristics that it has. More of a save is a better one
 * @param set characteristics that take this value, or for a save this face if that is better
 * @param atMost values above which {@code add} does not raise them
 * @param type the type that it has in place of its own, unless it is a vehicle
 * @param lose rules and sub-types that it no longer has
 */
public record ProfileChange(
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> is,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> isNot,

        List<String> any,
        Map<Stat, Integer> add,
        Map<Stat, Integer> set,
        Map<Stat, Integer> atMost,
        @Nullable ModelType type,
        Set<SubType> subTypes,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<SpecialRule> gain,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> lose) {
    private static final int BEST_SAVE = 2;
    private static final int WORST_SAVE = 6;
    private static final int MOST = 20;

    public ProfileChange {
        is = PackLimits.names("is", is);
        isNot = PackLimits.names("isNot", isNot);
        any = PackLimits.names("any", any);
        lose = PackLimits.names("lose", lose);
        PackLimits.shortLists(Map.of("gain", gain));
        add.values().forEach(amount -> PackLimits.within("add", amount, -MOST, MOST));
        set.forEach((stat, value) ->
                PackLimits.within("set", value, isSave(stat) ? BEST_SAVE : 1, isSave(stat) ? WORST_SAVE : MOST));
        PackLimits.require(type != ModelType.VEHICLE, "no rule can make a model a vehicle", "type");
    }

    private static boolean isSave(Stat stat) {
        return stat == Stat.SAV || stat == Stat.INV;
    }

    public boolean appliesTo(ModelSheet model) {
        return is.stream().allMatch(model::hasLabel)
                && isNot.stream().noneMatch(model::hasLabel)
                && (any.isEmpty() || any.stream().anyMatch(model::hasLabel));
    }

    public boolean removes(String name) {
        return Names.among(name, lose);
    }

    /** A vehicle gains no characteristic that it lacks, and no other model gains armour. */
    public Profile applied(Profile printed) {
        Profile profile = printed;
        for (Stat stat : Stream.concat(set.keySet().stream(), add.keySet().stream())
                .distinct()
                .toList()) {
            profile = profile.with(stat, isSave(stat) ? save(stat, printed.get(stat)) : value(stat, printed.get(stat)));
        }
        return profile;
    }

    private int value(Stat stat, int printed) {
        int start = set.getOrDefault(stat, printed);
        int most = Math.max(start, Math.min(ArmyLimits.STAT, atMost.getOrDefault(stat, ArmyLimits.STAT)));
        return printed == 0 ? 0 : Math.max(1, Math.min(most, start + add.getOrDefault(stat, 0)));
    }

    /** None counts as one step worse than the worst. */
    private int save(Stat stat, int printed) {
        int none = WORST_SAVE + 1;
        int start = Math.min(printed == 0 ? none : printed, set.getOrDefault(stat, none));
        int face = Math.max(
                Math.min(start, Math.max(BEST_SAVE, atMost.getOrDefault(stat, BEST_SAVE))),
                start - add.getOrDefault(stat, 0));
        return face >= none ? 0 : face;
    }
}
