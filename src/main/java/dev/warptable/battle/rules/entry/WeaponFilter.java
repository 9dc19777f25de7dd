package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.content.Names;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which weapons something applies to. Every term that is given must hold.
 *
 * @param named the whole name
 * @param containing part of the name
 * @param with special rules of which it is printed with at least one
 * @param without special rules of which it is printed with none
 * @param traits traits of which it has at least one
 */
public record WeaponFilter(
        @Nullable Use use,
        @Nullable String named,
        @Nullable String containing,
        boolean psychic,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> with,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> without,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> traits) {
    public enum Use {
        RANGED,
        MELEE
    }

    public WeaponFilter {
        with = PackLimits.names("with", with);
        without = PackLimits.names("without", without);
        traits = PackLimits.names("traits", traits);
    }

    public boolean admits(WeaponProfile profile) {
        return use != (profile instanceof RangedProfile ? Use.MELEE : Use.RANGED)
                && (!psychic || profile.psychic())
                && (named == null || Names.same(named, profile.name()))
                && (containing == null || Names.key(profile.name()).contains(Names.key(containing)))
                && (with.isEmpty() || hasAny(profile, with))
                && !hasAny(profile, without)
                && (traits.isEmpty() || profile.traits().stream().anyMatch(trait -> Names.among(trait, traits)));
    }

    private static boolean hasAny(WeaponProfile profile, List<String> names) {
        for (SpecialRule rule : profile.rules()) {
            if (Names.among(rule.name(), names)) {
                return true;
            }
        }
        return false;
    }

    /** The special rules that it speaks of. */
    public Stream<String> ruleNames() {
        return Stream.concat(with.stream(), without.stream());
    }
}
