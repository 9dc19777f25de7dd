package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.army.mount.WeaponMount;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.content.Names;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which weapons something applies to. Every term that is given must hold.
 *
 * @param named the whole name
 * @param containing words of which the name holds at least one
 * @param with special rules of which it is printed with at least one
 * @param without special rules of which it is printed with none
 * @param traits traits of which it has at least one
 * @param minStrength the least strength that a ranged weapon is printed with
 * @param maxStrength the most
 * @param mount mounts of which it is on one
 */
public record WeaponFilter(
        @Nullable Use use,
        @Nullable String named,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> containing,

        boolean psychic,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> with,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> without,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> traits,

        @Nullable Integer minStrength,
        @Nullable Integer maxStrength,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<WeaponMount.Kind> mount) {
    public enum Use {
        RANGED,
        MELEE
    }

    public WeaponFilter {
        containing = PackLimits.names("containing", containing);
        with = PackLimits.names("with", with);
        without = PackLimits.names("without", without);
        traits = PackLimits.names("traits", traits);
        PackLimits.count("mount", mount, 0, PackLimits.SHORT_LIST);
    }

    public boolean admits(WeaponProfile profile) {
        return use != (profile instanceof RangedProfile ? Use.MELEE : Use.RANGED)
                && (!psychic || profile.psychic())
                && (named == null || Names.same(named, profile.name()))
                && (containing.isEmpty() || holdsAny(Names.key(profile.name())))
                && (with.isEmpty() || hasAny(profile, with))
                && !hasAny(profile, without)
                && (minStrength == null || (profile instanceof RangedProfile gun && gun.strength() >= minStrength))
                && (maxStrength == null || (profile instanceof RangedProfile gun && gun.strength() <= maxStrength))
                && (mount.isEmpty() || isMounted(profile))
                && (traits.isEmpty() || profile.traits().stream().anyMatch(trait -> Names.among(trait, traits)));
    }

    private boolean isMounted(WeaponProfile profile) {
        for (String trait : profile.traits()) {
            if (WeaponMount.parse(trait).filter(on -> mount.contains(on.kind())).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsAny(String key) {
        for (String part : containing) {
            if (key.contains(Names.key(part))) {
                return true;
            }
        }
        return false;
    }

    /** A name with an X means just that variant. A weapon whose range is a template counts as having the rule of that name. */
    private static boolean hasAny(WeaponProfile profile, List<String> names) {
        if (names.isEmpty()) {
            return false;
        } else if (profile instanceof RangedProfile gun && gun.template() && Names.among("Template", names)) {
            return true;
        }
        for (String name : names) {
            if (name.indexOf('(') > 0
                    && Names.among(
                            name,
                            profile.rules().stream().map(SpecialRule::toString).toList())) {
                return true;
            }
        }
        for (SpecialRule rule : profile.rules()) {
            if (Names.among(rule.name(), names)) {
                return true;
            }
        }
        return false;
    }

    /** The special rules that it speaks of. */
    public Stream<String> ruleNames() {
        return Stream.concat(with.stream(), without.stream())
                .map(name -> SpecialRule.parse(name).name());
    }
}
