package dev.warptable.d100.turn;

import dev.warptable.content.Names;
import dev.warptable.d100.harm.Scripts;
import dev.warptable.d100.pack.ActionCost;
import dev.warptable.d100.pack.Subtype;
import dev.warptable.d100.sheet.ActionBudget;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Sustaining;
import dev.warptable.encounter.state.Durations;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.d100.Acted;
import dev.warptable.proto.d100.Sheet;
import dev.warptable.proto.d100.Weapon;
import java.util.Set;
import java.util.function.Consumer;

/** The actions that neither attack nor move: aiming, delaying, sustaining, and seeing to weapons. */
record MiscActions(ActionBudget budget) {
    private static final String READY = "ready";
    private static final String CLEAR = "clear-jam";
    private static final Set<Subtype> CONCENTRATION = Set.of(Subtype.CONCENTRATION);

    void offer(Offers offers) {
        Actor actor = budget.actor();
        for (Weapon weapon : actor.sheet().getWeaponsList()) {
            if (weapon.getStowed()) {
                add(
                        offers,
                        ActionBudget.verb(READY, weapon.getName()),
                        READY,
                        "Ready " + weapon.getName(),
                        ActionCost.HALF,
                        Set.of());
            }
        }
        if (actor.sheet().getWeaponsList().stream().anyMatch(Weapon::getJammed)) {
            add(offers, CLEAR, CLEAR, "Clear the jam", ActionCost.FULL, Set.of());
        }
        if (budget.turnId() == 0) {
            return;
        }
        ActionCost upkeep = new Sustaining(actor).upkeep();
        if (upkeep.halves() > 0 && !budget.turn().getDelayed()) {
            add(offers, "sustain", "sustain", "Sustain powers", upkeep, Set.of());
        }
        add(offers, "aim", "aim", "Aim", ActionCost.HALF, CONCENTRATION);
        add(offers, "full-aim", "aim", "Aim", ActionCost.FULL, CONCENTRATION);
        add(offers, "delay", "delay", "Delay", ActionCost.FULL, Set.of());
    }

    private void add(Offers offers, String verb, String name, String label, ActionCost cost, Set<Subtype> subtypes) {
        if (offers.allows(verb, budget.actor().id(), budget.whyNot(name, cost, subtypes))) {
            offers.add(verb, budget.actor().id(), budget.label(label, cost));
        }
    }

    void take(Choice choice) {
        Actor actor = budget.actor();
        switch (choice.verb()) {
            case "aim", "full-aim" -> {
                ActionCost cost = choice.verb().equals("aim") ? ActionCost.HALF : ActionCost.FULL;
                budget.spend("aim", cost, CONCENTRATION);
                actor.conditions()
                        .add(Conditions.named(Conditions.AIMING)
                                .setAmount(10 * cost.halves())
                                .setOnce(true));
            }
            case "delay" -> {
                budget.spend("delay", ActionCost.FULL, Set.of());
                actor.conditions()
                        .add(Conditions.named(Conditions.DELAYING).setExpiry(Durations.untilTurnStarts(actor.id(), 1)));
            }
            case "sustain" -> {
                Sustaining sustaining = new Sustaining(actor);
                ActionCost upkeep = sustaining.upkeep();
                budget.spend("sustain", upkeep, Set.of());
                sustaining.pay(upkeep.halves());
                actor.game()
                        .tell(
                                actor.audience(),
                                actor.event().setActed(Acted.newBuilder().setText("keeps the powers up")));
            }
            case CLEAR -> {
                budget.spend(CLEAR, ActionCost.FULL, Set.of());
                Scripts.routine("clear jam", Scripts.on(actor, actor, "clearing a jam"), actor.game());
            }
            default -> {
                budget.spend(READY, ActionCost.HALF, Set.of());
                String name = choice.verb().substring(READY.length());
                alter(
                        actor,
                        name,
                        weapon -> actor.does(
                                "readies the " + weapon.setStowed(false).getName()));
            }
        }
    }

    static void alter(Actor actor, String weaponName, Consumer<Weapon.Builder> change) {
        Sheet.Builder sheet = actor.sheet().toBuilder();
        sheet.getWeaponsBuilderList().stream()
                .filter(weapon -> Names.same(weapon.getName(), weaponName))
                .forEach(change);
        actor.put(sheet);
    }
}
