package dev.warptable.d100;

import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.SheetValue;
import dev.warptable.d100.psychic.PowerOdds;
import dev.warptable.d100.psychic.PowerOptions;
import dev.warptable.d100.psychic.PowerPreview;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Game;
import dev.warptable.d100.sheet.Sustaining;
import dev.warptable.d100.turn.Turns;
import dev.warptable.encounter.Previews;
import dev.warptable.encounter.SheetFacts;
import dev.warptable.encounter.map.Path;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.flow.OddsReport;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.d100.Sheet;
import dev.warptable.proto.d100.Weapon;
import dev.warptable.proto.encounter.Effect;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers to queries: a character as it stands, and the odds of a power. */
final class D100Queries {
    private D100Queries() {}

    static List<Fact> describe(Actor actor) {
        Sheet sheet = actor.sheet();
        SheetFacts facts = new SheetFacts(actor.id());
        facts.add("Name", actor.name());
        facts.group("Vitals");
        facts.add("Damage", sheet.getDamage() + " of " + sheet.getWounds() + " Wounds")
                .setGauge(SheetFacts.gauge(sheet.getDamage(), sheet.getWounds()));
        addGauge(facts, "Fatigue", sheet.getFatigue(), actor.abilities().fatigueThreshold());
        addGauge(facts, "Fate", actor.get(SheetValue.FATE), actor.get(SheetValue.FATE_THRESHOLD));
        facts.add("Corruption", actor.get(SheetValue.CORRUPTION));
        facts.add("Insanity", actor.get(SheetValue.INSANITY));
        facts.group("Characteristics");
        Ability.CHARACTERISTICS.forEach(
                ability -> facts.add(ability.title(), actor.abilities().value(ability)));
        facts.group("Skills");
        sheet.getSkillsList().stream()
                .map(skill -> NamedEnum.of(Ability.class, skill.getName()))
                .forEach(skill -> facts.add(skill.title(), actor.abilities().value(skill)));
        facts.group("Gear");
        facts.add(
                "Armour",
                list(HitLocation.ALL.stream()
                        .map(location -> location.words() + " " + sheet.getArmour(location.index()))));
        facts.add("Weapons", list(sheet.getWeaponsList().stream().map(D100Queries::weapon)));
        facts.group("Effects");
        facts.add("Conditions", list(actor.conditions().all().stream().map(Effect::getName)));
        addPowers(facts, actor);
        facts.group("Notes");
        facts.add("Notes", sheet.getNotes());
        return facts.list();
    }

    private static void addGauge(SheetFacts facts, String name, int now, int most) {
        facts.add(name, now + " of " + most).setGauge(SheetFacts.gauge(now, most));
    }

    private static void addPowers(SheetFacts facts, Actor actor) {
        facts.group("Powers");
        if (actor.mind().sheet().getPsyRating() > 0) {
            facts.add(
                    "Psy rating",
                    actor.mind().sheet().getPsyRating() + ", "
                            + actor.psyker().kind().title());
            Sustaining sustaining = new Sustaining(actor);
            facts.add(
                    "Sustaining",
                    list(sustaining.held().stream().map(held -> held.getPower() + " at " + sustaining.potency(held))));
            actor.powers().forEach(power -> facts.add("Power: " + power.name(), power.text()));
        }
        facts.add(
                "Powers that this encounter lacks",
                list(actor.sheet().getPowersList().stream()
                        .filter(name -> !actor.game().contentIndex().powers().has(name))));
    }

    private static String weapon(Weapon weapon) {
        return weapon.getName() + " " + weapon.getDamage() + (weapon.getJammed() ? " (jammed)" : "")
                + (weapon.getStowed() ? " (not ready)" : "");
    }

    private static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", "));
    }

    private static Report preview(Game game, Choice choice) {
        Actor actor = game.actor(choice.subject());
        if (!actor.hasSheet()
                || (actor.has(ConditionFlag.SWAPPED) && actor.mind().id() == actor.id())) {
            throw RefusedException.illegal("There is no telling in a borrowed body.");
        }
        if (choice.verb().startsWith(PowerOptions.VERB + "/")) {
            return PowerPreview.of(actor, choice);
        }
        Path path = Turns.preview(actor, choice);
        if (path == null) {
            throw Previews.none();
        }
        return Previews.move(Game.SCALE, actor.id(), path);
    }

    static Report answer(Game game, Query query, @Nullable Choice choice) {
        if (query.getKind().equals(Previews.QUERY)) {
            return preview(game, Previews.required(choice));
        }
        if (!query.getKind().equals(OddsReport.QUERY)) {
            throw RefusedException.malformed("There is no query " + RefusedException.quote(query.getKind())
                    + ": ask for sheet, export, distances, preview, odds, interventions or why-not.");
        }
        return PowerOdds.of(game, OddsReport.required(choice));
    }
}
