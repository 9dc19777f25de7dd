package dev.warptable.battle.roster;

import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.roster.RosterEntry.Kind;
import dev.warptable.battle.roster.RosterEntry.Line;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers a selection's weapon profiles into weapons, one of each. {@link WeaponPlacement} counts and mounts them. */
final class WeaponImport {
    private static final Pattern MODE = Pattern.compile(" ?\\(.*| [-–] .*");

    /** These are modes even if the selection names them, as "Combi-flamer" does "Flamer (Secondary)". */
    private static final Pattern HALF_OF_COMBI = Pattern.compile("(?i)\\((primary|secondary)\\)");

    private WeaponImport() {}

    /**
     * @param namesWeapon whether the selection is named for its weapons, unlike a model or a discipline
     * @param unreadable is told of each profile with a value that play cannot use
     */
    static List<Weapon> of(RosterEntry entry, boolean namesWeapon, Consumer<String> unreadable) {
        List<Line> lines = entry.profiles().stream()
                .filter(line -> line.kind() == Kind.RANGED || line.kind() == Kind.MELEE)
                .distinct()
                .toList();
        String selection = namesWeapon ? entry.name() : "";
        boolean several = lines.stream()
                        .map(line -> Names.key(withoutMode(line)))
                        .distinct()
                        .count()
                > 1;
        Map<String, List<Line>> byWeapon = new LinkedHashMap<>();
        for (Line line : lines) {
            // Profiles such as "Frag" and "Krak", which the selection does not name, are its modes.
            boolean mode = namesWeapon
                    && several
                    && (!WeaponLabel.mentions(selection, withoutMode(line))
                            || HALF_OF_COMBI.matcher(line.name()).find());
            byWeapon.computeIfAbsent(mode ? "" : Names.key(withoutMode(line)), key -> new ArrayList<>())
                    .add(line);
        }
        List<Weapon> weapons = new ArrayList<>();
        byWeapon.forEach((key, modes) -> {
            String name = key.isEmpty() && modes.size() > 1 ? selection : withoutMode(modes.get(0));
            weapon(name, modes, unreadable).ifPresent(weapons::add);
        });
        return weapons;
    }

    private static Optional<Weapon> weapon(String name, List<Line> modes, Consumer<String> unreadable) {
        List<RangedProfile> ranged = new ArrayList<>();
        List<MeleeProfile> melee = new ArrayList<>();
        for (Line line : modes) {
            try {
                List<String> traits = traits(line);
                // Some profiles repeat a trait, such as Assault, among their rules.
                List<SpecialRule> rules = RuleText.parseList(line.value("Special Rules")).stream()
                        .filter(rule -> CoreRules.named(rule.name()) != null || !Names.among(rule.name(), traits))
                        .toList();
                if (line.kind() == Kind.RANGED) {
                    ranged.add(RangedProfile.parse(new RangedProfile.Written(
                            line.name(),
                            line.value("R"),
                            line.value("FP"),
                            line.value("RS"),
                            line.value("AP"),
                            line.value("D"),
                            rules,
                            traits)));
                } else {
                    melee.add(MeleeProfile.parse(new MeleeProfile.Written(
                            line.name(),
                            line.value("IM"),
                            line.value("AM"),
                            line.value("SM"),
                            line.value("AP"),
                            line.value("D"),
                            rules,
                            traits)));
                }
            } catch (IllegalArgumentException e) {
                unreadable.accept(line.name() + Weapon.UNREADABLE);
            }
        }
        return ranged.isEmpty() && melee.isEmpty() ? Optional.empty() : Optional.of(new Weapon(name, ranged, melee));
    }

    private static List<String> traits(Line line) {
        List<String> traits = new ArrayList<>(RuleText.list(line.value("Traits")));
        if (line.psychic() && !Names.among(RangedProfile.PSYCHIC, traits)) {
            traits.add(RangedProfile.PSYCHIC);
        }
        return traits;
    }

    static String withoutMode(Line line) {
        String name = MODE.matcher(line.name()).replaceFirst("");
        return name.isEmpty() ? line.name() : name;
    }

    static Stream<String> modeNames(Weapon weapon) {
        return Stream.concat(
                weapon.ranged().stream().map(RangedProfile::name),
                weapon.melee().stream().map(MeleeProfile::name));
    }
}
