package dev.warptable.battle.roster;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.mount.WeaponMount;
import dev.warptable.battle.army.mount.WeaponMount.Mention;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one name in a roster says of a weapon, such as {@code Two Sponson Mounted cannons}.
 *
 * @param count how many there are, or 0 if it does not say
 * @param mounts to be dealt out among them in turn
 */
record WeaponLabel(int count, List<Mention> mounts) {
    static final WeaponLabel SILENT = new WeaponLabel(0, List.of());

    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Pattern COUNT = Pattern.compile("(?i)(?:^|(?<=mounted ))(?:a )?(pair of|"
            + String.join("|", NUMBERS) + "|\\d{1,2})(?: ?[x×])? |[ (][x×] ?(\\d{1,2})\\)?$");
    private static final Pattern AND = Pattern.compile("(?i) (?:and|&|with|w/) (?![^()]{0,40}\\))");
    private static final Pattern ENDING = Pattern.compile("(?<=...)[sy]$");

    /** Reads the name of the weapon's own selection, which may also name others or misspell it. */
    static WeaponLabel ofSelection(String name, Weapon weapon) {
        List<String> phrases = phrasesFor(name, weapon);
        return of(phrases.isEmpty() ? List.of(name) : phrases, weapon);
    }

    /** Reads a mount from {@link KnownMounts}, where every phrase is about the weapon. */
    static WeaponLabel ofFact(String mount, Weapon weapon) {
        return of(AND.splitAsStream(mount).toList(), weapon);
    }

    /** Reads the name of a selection that holds the weapon's. Unless it names the weapon, its count is of something else. */
    static WeaponLabel ofHolder(String name, Weapon weapon) {
        List<String> phrases = phrasesFor(name, weapon);
        if (!phrases.isEmpty()) {
            return of(phrases, weapon);
        }
        return AND.matcher(name).find() ? SILENT : ofGroup(name);
    }

    /**
     * Reads the heading of a group of options. A number there is how many may be chosen, so only mounts of one kind
     * that are joined by "and" make several guns.
     */
    static WeaponLabel ofGroup(String heading) {
        List<Mention> mounts = WeaponMount.mentions(heading);
        if (mounts.stream().map(Mention::mount).distinct().count() == 1) {
            return new WeaponLabel(0, mounts.subList(0, 1));
        }
        boolean oneEach =
                mounts.stream().map(each -> each.mount().kind()).distinct().count() == 1
                        && AND.splitAsStream(heading)
                                .allMatch(phrase -> WeaponMount.mentions(phrase).size() <= 1);
        return oneEach ? new WeaponLabel(mounts.size(), mounts) : SILENT;
    }

    /** Whether a text has a weapon's name in it, perhaps in the plural. */
    static boolean mentions(String text, String name) {
        return Names.key(text).contains(ENDING.matcher(Names.key(name)).replaceFirst(""));
    }

    /** The number that a phrase gives, or 0. */
    static int count(String phrase) {
        Matcher count = COUNT.matcher(phrase);
        if (!count.find()) {
            return 0;
        }
        String word = (count.group(1) == null ? count.group(2) : count.group(1)).toLowerCase(Locale.ROOT);
        if (Character.isDigit(word.charAt(0))) {
            return Integer.parseInt(word);
        }
        return word.equals("pair of") ? 2 : NUMBERS.indexOf(word) + 1;
    }

    WeaponLabel uncounted() {
        return new WeaponLabel(0, mounts);
    }

    /**
     * The phrases that name the weapon most exactly, so that a bolter is not taken for the heavy bolter beside it. One
     * such as {@code 3 Hull (Left)} is about the weapon that follows it.
     */
    private static List<String> phrasesFor(String name, Weapon weapon) {
        List<String> best = new ArrayList<>();
        List<String> run = new ArrayList<>();
        int shortest = Integer.MAX_VALUE;
        for (String phrase : AND.split(name, ArmyLimits.WEAPONS_ON_MODEL)) {
            run.add(phrase);
            if (isOnlyAMount(phrase)) {
                continue;
            }
            int length = subject(phrase).length();
            if (length <= shortest && mentions(subject(phrase), weapon.name())) {
                if (length < shortest) {
                    best.clear();
                }
                best.addAll(run);
                shortest = length;
            }
            run.clear();
        }
        return best;
    }

    private static boolean isOnlyAMount(String phrase) {
        return subject(phrase).isEmpty();
    }

    /** The key of what is left of a phrase without its count and its mount. */
    private static String subject(String phrase) {
        String rest = COUNT.matcher(phrase).replaceFirst("");
        return Names.key(WeaponMount.mentions(rest).stream()
                .findFirst()
                .map(mount -> rest.substring(0, mount.start()) + rest.substring(mount.end()))
                .orElse(rest));
    }

    private static WeaponLabel of(List<String> phrases, Weapon weapon) {
        int total = 0;
        List<Mention> mounts = new ArrayList<>();
        for (String phrase : phrases) {
            int count = Math.max(count(phrase), phrases.size() > 1 ? 1 : 0);
            total += count;
            WeaponMount.mentions(phrase).stream()
                    .filter(mount -> !isPartOfName(phrase.substring(mount.start(), mount.end()), weapon))
                    .findFirst()
                    .ifPresent(mount -> mounts.addAll(Collections.nCopies(Math.max(1, count), mount)));
        }
        return new WeaponLabel(total, mounts);
    }

    /** A lone word, as in a "hull breaker", is no mount if the profile has it too. */
    private static boolean isPartOfName(String words, Weapon weapon) {
        return words.chars().allMatch(Character::isLetter)
                && weapon.ranged().stream().anyMatch(mode -> mentions(mode.name(), words));
    }
}
