package dev.warptable.battle.pack;

import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.content.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which weapons something applies to. Every term that is given must hold.
 *
 * @param named the whole name
 * @param containing part of the name
 * @param without a special rule that the weapon must not have
 */
public record WeaponFilter(
        @Nullable Use use,
        @Nullable String named,
        @Nullable String containing,
        boolean psychic,
        @Nullable Rule without) {
    public static final WeaponFilter ANY = new WeaponFilter(null, null, null, false, null);

    public enum Use {
        RANGED,
        MELEE
    }

    public boolean admits(RangedProfile profile) {
        return use != Use.MELEE && (!psychic || profile.psychic()) && admits(profile.name(), profile.rules());
    }

    public boolean admits(MeleeProfile profile) {
        return use != Use.RANGED && (!psychic || profile.psychic()) && admits(profile.name(), profile.rules());
    }

    private boolean admits(String name, List<SpecialRule> rules) {
        return (named == null || Names.same(named, name))
                && (containing == null || Names.key(name).contains(Names.key(containing)))
                && (without == null || rules.stream().noneMatch(rule -> rule.rule() == without));
    }
}
