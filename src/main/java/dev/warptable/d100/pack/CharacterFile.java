package dev.warptable.d100.pack;

import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.check.PsykerClass;
import dev.warptable.encounter.setup.FileSource;
import dev.warptable.encounter.state.Labels;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A character as its player keeps it between encounters.
 *
 * @param version of this format; 1 unless given
 * @param skills each trained skill with its bonus
 * @param armour on every location that {@code armourAt} does not name
 * @param fate the points left to spend; the threshold unless given
 * @param housePowers powers that only some encounter files define
 * @param weapons from the core list, by name
 */
public record CharacterFile(
        @Nullable String ruleset,
        @Nullable Integer version,
        String name,
        @Nullable String notes,
        Map<Ability, Integer> characteristics,
        Map<Ability, Integer> unnatural,
        Map<Ability, Integer> skills,
        Integer wounds,
        int armour,
        Map<HitLocation, Integer> armourAt,
        int fateThreshold,
        @Nullable Integer fate,
        int fear,
        Set<Trait> traits,
        int psyRating,
        @Nullable PsykerClass psykerClass,
        List<String> powers,
        List<String> housePowers,
        List<String> weapons,
        List<WeaponProfile> ownWeapons,
        int damage,
        Map<Ability, Integer> characteristicDamage,
        int fatigue,
        int corruption,
        int insanity,
        int taint,
        List<Lasting> conditions) {

    public static final int VERSION = 1;

    private static final int MAX_ITEMS = 50;

    /** A condition that the character brings to an encounter. With no rounds it lasts until it is lifted. */
    public record Lasting(
            String name, int rounds, int amount, @Nullable String cause) {
        public Lasting {
            cause = cause == null ? null : Labels.name(cause);
            SheetValue.require("amount", amount);
            if (rounds < 0) {
                throw new IllegalArgumentException("rounds cannot be negative");
            }
        }
    }

    public CharacterFile {
        requireOurs(ruleset, version);
        name = Labels.name(name);
        notes = notes == null ? null : Labels.prose(notes);
        housePowers = housePowers.stream().map(Labels::name).toList();
        for (Ability ability : Ability.CHARACTERISTICS) {
            if (!characteristics.containsKey(ability)) {
                throw new IllegalArgumentException("the characteristics lack " + ability.words());
            }
        }
        for (var numbers : List.of(characteristics, unnatural, characteristicDamage)) {
            numbers.forEach((ability, number) -> {
                SheetValue.require(ability.words(), number);
                if (ability.isSkill()) {
                    throw new IllegalArgumentException(ability.words() + " is a skill: list it under skills");
                }
            });
        }
        skills.forEach((skill, bonus) -> {
            if (!skill.isSkill() || !List.of(0, 10, 20, 30).contains(bonus)) {
                throw new IllegalArgumentException(
                        "skills: " + skill.words() + " must be a skill with a bonus of 0, 10, 20 or 30");
            }
        });
        armourAt.forEach((location, points) -> SheetValue.require("armour", points));
        new TreeMap<>(Map.of(
                        "wounds",
                        wounds,
                        "armour",
                        armour,
                        "fateThreshold",
                        fateThreshold,
                        "fear",
                        fear,
                        "psyRating",
                        psyRating,
                        "damage",
                        damage,
                        "fatigue",
                        fatigue,
                        "corruption",
                        corruption,
                        "insanity",
                        insanity,
                        "taint",
                        taint))
                .forEach(SheetValue::require);
        SheetValue.require("fate", fate == null ? 0 : fate);
        if (psyRating > 0 && psykerClass == null) {
            throw new IllegalArgumentException("a psyker needs a psykerClass: bound, unbound or daemonic");
        }
        if (Stream.of(powers, housePowers, weapons, ownWeapons, conditions).anyMatch(list -> list.size() > MAX_ITEMS)) {
            throw new IllegalArgumentException(
                    "a list of powers, weapons or conditions may have " + MAX_ITEMS + " items");
        }
    }

    static void requireOurs(@Nullable String ruleset, @Nullable Integer version) {
        FileSource.requireFormat("d100", VERSION, ruleset, version);
    }
}
