package dev.warptable.battle.roster;

import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.roster.RosterEntry.Kind;
import dev.warptable.battle.roster.RosterEntry.Line;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers a selection's weapon profiles into weapons, with the count and the mount that only its name gives. */
final class WeaponImport {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Pattern COUNT = Pattern.compile("(?i)(?:^|mounted )(?:a )?(pair of|"
            + String.join("|", NUMBERS) + "|\\d{1,2})(?: ?[x×])? |[ (][x×] ?(\\d{1,2})\\)?$");
    private static final Pattern MOUNT =
            Pattern.compile("(?i)(?<![\\p{L}-])([\\p{L}-]+(?: \\([^)]*\\))?)[ -]mounted\\b");
    private static final Pattern MODE = Pattern.compile(" ?\\(.*| [-–] .*");
    private static final Pattern AND = Pattern.compile("(?i) (?:and|&|with) ");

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
            boolean mode = namesWeapon && several && !mentions(selection, withoutMode(line));
            byWeapon.computeIfAbsent(mode ? "" : Names.key(withoutMode(line)), key -> new ArrayList<>())
                    .add(line);
        }
        List<Weapon> weapons = new ArrayList<>();
        byWeapon.forEach((key, modes) -> {
            String name = key.isEmpty() && modes.size() > 1 ? selection : withoutMode(modes.get(0));
            String phrase = AND.splitAsStream(selection)
                    .filter(part -> mentions(part, name))
                    .findFirst()
                    .orElse(selection);
            int copies = count(modes.get(0).name()) > 1 ? 1 : count(phrase);
            weapons.addAll(copiesOf(name, modes, mount(phrase), copies, unreadable));
        });
        return weapons;
    }

    private static List<Weapon> copiesOf(
            String name, List<Line> modes, List<String> mount, int copies, Consumer<String> unreadable) {
        List<RangedProfile> ranged = new ArrayList<>();
        List<MeleeProfile> melee = new ArrayList<>();
        for (Line line : modes) {
            try {
                List<SpecialRule> rules = RuleText.list(line.value("Special Rules")).stream()
                        .flatMap(text -> RuleText.parse(text).stream())
                        .toList();
                List<String> traits = traits(line, mount);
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
                unreadable.accept(line.name() + " (a weapon profile that cannot be played)");
            }
        }
        return ranged.isEmpty() && melee.isEmpty()
                ? List.of()
                : Collections.nCopies(copies, new Weapon(name, ranged, melee));
    }

    private static List<String> traits(Line line, List<String> mount) {
        List<String> traits = new ArrayList<>(RuleText.list(line.value("Traits")));
        if (line.psychic() && !Names.among(RangedProfile.PSYCHIC, traits)) {
            traits.add(RangedProfile.PSYCHIC);
        }
        traits.addAll(mount);
        return traits;
    }

    private static String withoutMode(Line line) {
        String name = MODE.matcher(line.name()).replaceFirst("");
        return name.isEmpty() ? line.name() : name;
    }

    private static boolean mentions(String text, String name) {
        return Names.key(text).contains(Names.key(name));
    }

    private static int count(String name) {
        Matcher count = COUNT.matcher(name);
        if (!count.find()) {
            return 1;
        }
        String word = (count.group(1) == null ? count.group(2) : count.group(1)).toLowerCase(Locale.ROOT);
        if (Character.isDigit(word.charAt(0))) {
            return Math.max(1, Integer.parseInt(word));
        }
        return word.equals("pair of") ? 2 : NUMBERS.indexOf(word) + 1;
    }

    private static List<String> mount(String name) {
        Matcher mount = MOUNT.matcher(name);
        return mount.find() ? List.of(mount.group(1) + RangedProfile.MOUNTED) : List.of();
    }
}
