package dev.warptable.d100;

import dev.warptable.d100.check.Location;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.Value;
import dev.warptable.d100.psychic.PowerOdds;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Game;
import dev.warptable.d100.sheet.Sustaining;
import dev.warptable.encounter.setup.Worded;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Prospects;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.d100.Sheet;
import dev.warptable.proto.d100.Weapon;
import dev.warptable.proto.encounter.Effect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers to queries: a character as it stands, and the odds of a power. */
final class Reports {
    private Reports() {}

    static List<Fact> describe(Actor actor) {
        Sheet sheet = actor.sheet();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("Name", actor.name());
        facts.put("Damage", sheet.getDamage() + " of " + sheet.getWounds() + " Wounds");
        facts.put("Fatigue", sheet.getFatigue() + " of " + actor.abilities().fatigueThreshold());
        facts.put("Fate", actor.get(Value.FATE) + " of " + actor.get(Value.FATE_THRESHOLD));
        facts.put("Corruption", actor.get(Value.CORRUPTION));
        facts.put("Insanity", actor.get(Value.INSANITY));
        Stream.concat(
                        Ability.CHARACTERISTICS.stream(),
                        sheet.getSkillsList().stream().map(skill -> Worded.of(Ability.class, skill.getName())))
                .forEach(ability -> facts.put(ability.title(), actor.abilities().value(ability)));
        facts.put(
                "Armour",
                list(Location.ALL.stream()
                        .map(location -> location.words() + " " + sheet.getArmour(location.index()))));
        facts.put("Weapons", list(sheet.getWeaponsList().stream().map(Reports::weapon)));
        facts.put("Conditions", list(actor.conditions().all().stream().map(Effect::getName)));
        if (actor.mind().sheet().getPsyRating() > 0) {
            facts.put(
                    "Psy rating",
                    actor.mind().sheet().getPsyRating() + ", "
                            + actor.psyker().kind().title());
            Sustaining sustaining = new Sustaining(actor);
            facts.put(
                    "Sustaining",
                    list(sustaining.held().stream().map(held -> held.getPower() + " at " + sustaining.potency(held))));
            actor.powers().forEach(power -> facts.put("Power: " + power.name(), power.text()));
        }
        facts.put(
                "Powers that this encounter lacks",
                list(sheet.getPowersList().stream()
                        .filter(name -> !actor.game().library().powers().has(name))));
        facts.put("Notes", sheet.getNotes());
        facts.values().removeIf(value -> value.toString().isEmpty());
        return facts(actor.id(), facts);
    }

    private static String weapon(Weapon weapon) {
        return weapon.getName() + " " + weapon.getDamage() + (weapon.getJammed() ? " (jammed)" : "")
                + (weapon.getStowed() ? " (not ready)" : "");
    }

    private static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", "));
    }

    private static List<Fact> facts(int subject, Map<String, ?> facts) {
        return facts.entrySet().stream()
                .map(fact -> Fact.newBuilder()
                        .setSubject(subject)
                        .setName(fact.getKey())
                        .setValue(fact.getValue().toString())
                        .build())
                .toList();
    }

    static Report answer(Game game, Query query, @Nullable Choice choice) {
        if (!query.getKind().equals(Prospects.QUERY)) {
            throw RefusedException.malformed("There is no query " + RefusedException.quote(query.getKind())
                    + ": ask for sheet, export, distances, odds, interventions or why-not.");
        }
        return PowerOdds.of(game, Prospects.required(choice));
    }
}
