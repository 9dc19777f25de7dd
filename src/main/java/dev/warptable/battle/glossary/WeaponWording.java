package dev.warptable.battle.glossary;

import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Weapon;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A weapon's profile on one line. */
public final class WeaponWording {
    private WeaponWording() {}

    static String of(Weapon weapon) {
        return Stream.concat(
                                weapon.ranged().stream().map(WeaponWording::of),
                                weapon.melee().stream().map(WeaponWording::of))
                        .collect(Collectors.joining("; "))
                + ".";
    }

    public static String of(MeleeProfile profile) {
        MeleeProfile.Written line = profile.written();
        return "IM " + line.initiative() + ", AM " + line.attacks() + ", SM " + line.strength() + ", AP " + line.ap()
                + ", D " + line.damage() + listed(profile.rules());
    }

    public static String of(RangedProfile profile) {
        RangedProfile.Written line = profile.written();
        return "R " + line.range() + ", FP " + line.firepower() + ", RS " + line.strength() + ", AP " + line.ap()
                + ", D " + line.damage() + listed(profile.rules());
    }

    private static String listed(List<SpecialRule> rules) {
        return rules.stream().map(rule -> ", " + rule).collect(Collectors.joining());
    }
}
