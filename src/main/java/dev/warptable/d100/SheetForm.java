package dev.warptable.d100;

import static dev.warptable.encounter.setup.FormFields.choice;
import static dev.warptable.encounter.setup.FormFields.choices;
import static dev.warptable.encounter.setup.FormFields.flag;
import static dev.warptable.encounter.setup.FormFields.heading;
import static dev.warptable.encounter.setup.FormFields.number;
import static dev.warptable.encounter.setup.FormFields.numbers;
import static dev.warptable.encounter.setup.FormFields.offer;
import static dev.warptable.encounter.setup.FormFields.offers;
import static dev.warptable.encounter.setup.FormFields.prose;
import static dev.warptable.encounter.setup.FormFields.rows;
import static dev.warptable.encounter.setup.FormFields.text;

import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.check.PsykerClass;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.DamageType;
import dev.warptable.d100.pack.Quality;
import dev.warptable.d100.pack.Trait;
import dev.warptable.d100.pack.WeaponProfile;
import dev.warptable.proto.FormChoice;
import dev.warptable.proto.FormField;
import java.util.List;

/** The fields of a character file, in the order in which a player thinks of them. */
final class SheetForm {
    static final String BLANK = """
            {"ruleset": "d100", "version": 1, "name": "New character", "wounds": 10, "fateThreshold": 2,
             "characteristics": {"weapon skill": 30, "ballistic skill": 30, "strength": 30, "toughness": 30,
               "agility": 30, "intelligence": 30, "perception": 30, "willpower": 30, "fellowship": 30}}
            """;

    private SheetForm() {}

    static List<FormField.Builder> fields() {
        List<Ability> skills = Ability.ALL.stream().filter(Ability::isSkill).toList();
        List<FormChoice> powers = BundledContent.CONTENT_INDEX.powers().all().stream()
                .map(power -> offer(power.name(), power.text()))
                .toList();
        List<FormChoice> weapons = BundledContent.CONTENT_INDEX.weapons().all().stream()
                .map(SheetForm::weapon)
                .toList();
        return List.of(
                heading(
                        "Character",
                        text("name", "Name"),
                        number("wounds", "Wounds"),
                        number("fateThreshold", "Fate threshold"),
                        number("armour", "Armour"),
                        prose("notes", "Notes"),
                        numbers("characteristics", "Characteristics", Ability.CHARACTERISTICS)),
                heading(
                        "Psychic powers",
                        number("psyRating", "Psy rating"),
                        choice("psykerClass", "Class of psyker", offers(PsykerClass.values())),
                        choices("powers", "Powers", powers)),
                heading(
                        "Gear",
                        choices("weapons", "Weapons", weapons),
                        ownWeapons(),
                        numbers("armourAt", "Armour where it differs", HitLocation.ALL)),
                heading(
                        "Skills",
                        numbers("skills", "Training", skills).setHint("0, 10, 20 or 30. An empty one is untrained.")),
                heading(
                        "Traits",
                        choices("traits", "Traits", offers(Trait.values())),
                        number("fear", "Fear that it causes"),
                        numbers("unnatural", "Unnatural characteristics", Ability.CHARACTERISTICS)),
                harm());
    }

    private static FormChoice weapon(WeaponProfile weapon) {
        return offer(
                weapon.name(),
                weapon.damage() + " " + weapon.type().words() + ", "
                        + (weapon.range() == 0 ? "melee" : weapon.range() + " m"));
    }

    private static FormField.Builder ownWeapons() {
        return rows(
                "ownWeapons",
                "Weapons of your own",
                text("name", "Name"),
                text("damage", "Damage").setHint("Such as 1d10+2"),
                choice("type", "Type", offers(DamageType.values())),
                number("penetration", "Penetration"),
                number("range", "Range in metres").setHint("Empty for melee"),
                number("semiAuto", "Semi-auto hits"),
                number("fullAuto", "Full-auto hits"),
                flag("pistol", "Pistol"),
                numbers("qualities", "Qualities", List.of(Quality.values())).setHint("Its X, or 0 if it has none."));
    }

    private static FormField.Builder harm() {
        List<FormChoice> lasting = BundledContent.CONTENT_INDEX.conditions().all().stream()
                .filter(condition -> BundledContent.CONTENT_INDEX.travels(condition.name()))
                .map(condition -> offer(condition.name(), ""))
                .toList();
        return heading(
                "Harm carried over",
                number("damage", "Damage"),
                number("fatigue", "Fatigue"),
                number("fate", "Fate left").setHint("Empty for all"),
                number("corruption", "Corruption"),
                number("insanity", "Insanity"),
                number("taint", "Taint"),
                numbers("characteristicDamage", "Characteristic damage", Ability.CHARACTERISTICS),
                rows(
                        "conditions",
                        "Conditions",
                        choice("name", "Condition", lasting),
                        number("rounds", "Rounds"),
                        number("amount", "Level")));
    }
}
