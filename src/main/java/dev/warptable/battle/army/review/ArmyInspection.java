package dev.warptable.battle.army.review;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.Profile;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.UnitSheet;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.mount.WeaponMount;
import dev.warptable.engine.Inspection;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists an army's contents for an organiser, with its printed numbers, so that an edited file can be spotted. */
public final class ArmyInspection {
    private ArmyInspection() {}

    public static Inspection of(Army army) {
        List<String> lines = new ArrayList<>();
        Set<Inspection.Printed> profiles = new LinkedHashSet<>();
        for (UnitSheet unit : army.units()) {
            lines.add(unit.name() + ", " + unit.points() + " points: "
                    + unit.models().stream().map(ArmyInspection::summary).collect(Collectors.joining("; ")));
            for (ModelSheet model : unit.models()) {
                profiles.add(new Inspection.Printed(model.name(), numbers(model.profile())));
                for (Weapon weapon : model.weapons()) {
                    weapon.ranged().forEach(mode -> profiles.add(ranged(weapon, mode.written())));
                    weapon.melee().forEach(mode -> profiles.add(melee(weapon, mode)));
                }
            }
        }
        int sum = army.units().stream().mapToInt(UnitSheet::points).sum();
        if (sum != army.points()) {
            lines.add("The units add up to " + sum + " points, but the list says " + army.points() + ".");
        }
        return new Inspection(lines, profiles);
    }

    private static String summary(ModelSheet model) {
        String weapons = model.weapons().stream().map(ArmyInspection::summary).collect(Collectors.joining(", "));
        return model.count() + " " + model.name() + (weapons.isEmpty() ? "" : " (" + weapons + ")");
    }

    /** What the owner's file claims beyond the printed profile is shown too. */
    private static String summary(Weapon weapon) {
        return weapon.name()
                + (weapon.innate() ? " [innate]" : "")
                + (weapon.correctedFrom() == null
                        ? ""
                        : WeaponMount.of(weapon)
                                .map(mount -> " [corrected to " + mount + "]")
                                .orElse(""));
    }

    private static String numbers(Profile profile) {
        return profile.written().entrySet().stream()
                .map(stat -> stat.getKey() + " " + stat.getValue())
                .collect(Collectors.joining(", "));
    }

    private static Inspection.Printed ranged(Weapon weapon, RangedProfile.Written mode) {
        return new Inspection.Printed(
                name(weapon, String.valueOf(mode.name())) + " (ranged)",
                "R %s, FP %s, RS %s, AP %s, D %s%s"
                        .formatted(
                                mode.range(),
                                mode.firepower(),
                                mode.strength(),
                                mode.ap(),
                                mode.damage(),
                                rules(mode.rules())));
    }

    private static Inspection.Printed melee(Weapon weapon, MeleeProfile mode) {
        return new Inspection.Printed(
                name(weapon, mode.name()) + " (melee)",
                "IM %s, AM %s, SM %s, AP %s, D %s%s"
                        .formatted(
                                mode.initiative(),
                                mode.attacks(),
                                mode.strength(),
                                mode.written().ap(),
                                mode.damage(),
                                rules(mode.rules())));
    }

    private static String name(Weapon weapon, String mode) {
        return mode.startsWith(weapon.name()) ? mode : weapon.name() + ": " + mode;
    }

    private static String rules(List<SpecialRule> rules) {
        return rules.stream().map(rule -> ", " + rule).sorted().collect(Collectors.joining());
    }
}
